package hashbench.why;

import hashbench.support.Names;
import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import hashbench.why.sampled.Stack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the stacks of a flame graph. What sampling cannot see gets a stack too, so that the widths are shares of all the time. */
final class Stacks {
    private static final int MAX_STACKS = 200;

    private final Map<String, Double> shares = new HashMap<>();

    void add(Stack stack, double share) {
        List<String> names = new ArrayList<>(stack.frames().stream()
                .filter(frame -> !Methods.isHarness(frame.method()) && !frame.isLambdaGlue())
                .map(Stacks::name)
                .toList());
        Collections.reverse(names);
        add(stack.blamed().isEmpty() ? "the harness" : String.join(";", names), share);
    }

    void add(String stack, double share) {
        shares.merge(stack, share, Double::sum);
    }

    /** With the marks by which the library colours a frame. */
    private static String name(Frame frame) {
        return Names.withoutPackage(frame.method())
                + switch (frame.form()) {
                    case INTERPRETED -> "_[0]";
                    case COMPILED -> "_[j]";
                    case INLINED -> "_[i]";
                };
    }

    /** The widest. The others are one stack. */
    Map<String, Double> widest() {
        List<Map.Entry<String, Double>> all = shares.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .toList();
        Map<String, Double> kept = new TreeMap<>();
        for (int i = 0; i < all.size(); i++) {
            kept.merge(
                    i < MAX_STACKS ? all.get(i).getKey() : "rare stacks",
                    all.get(i).getValue(),
                    Double::sum);
        }
        kept.replaceAll((stack, share) -> Analysis.rounded(share));
        kept.values().removeIf(share -> share == 0);
        return kept;
    }
}
