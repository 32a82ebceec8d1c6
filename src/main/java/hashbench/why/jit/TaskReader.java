package hashbench.why.jit;

import hashbench.why.sampled.Methods;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one compilation. The JIT walks through the method's bytecode, and into that of each call that it inlines. */
final class TaskReader {
    /** With more trips round its loops in one call, or more bytes of machine code, a method is lengthy. */
    private static final int MANY_TRIPS = 16;

    private static final int MUCH_CODE = 2500;

    /** If one class has this share of a call, the JIT bets on it. */
    private static final double MAIN_TARGET = 0.9;

    private record Method(String name, int bytes) {}

    private static final Method UNKNOWN = new Method("", 0);

    private final Element task;
    private final Decisions decisions;
    private final boolean byC2;

    /** The log names classes and methods once in each task, and by their numbers after that. */
    private final Map<String, String> classes = new HashMap<>();

    private final Map<String, Method> methods = new HashMap<>();

    /** Where the JIT is in each method that it has entered, the innermost first. */
    private final Deque<String> sites = new ArrayDeque<>();

    private Method callee = UNKNOWN;
    private boolean manyTargets;

    TaskReader(Element task, Decisions decisions) {
        this.task = task;
        this.decisions = decisions;
        this.byC2 = List.of("", "4").contains(task.get("level"));
    }

    void read(Element element) {
        switch (element.tag()) {
            case "klass" -> classes.put(element.get("id"), element.get("name"));
            case "method" -> {
                Method method = new Method(
                        Methods.name(classes.getOrDefault(element.get("holder"), ""), element.get("name")),
                        (int) element.number("bytes"));
                methods.put(element.get("id"), method);
                decisions.sized(method.name(), method.bytes());
            }
            default -> {
                if (byC2) {
                    readC2(element);
                }
            }
        }
    }

    private void readC2(Element element) {
        switch (element.tag()) {
            case "parse" -> sites.push(methodIn(element).name() + "@0");
            case "/parse" -> sites.poll();
            case "failure" -> decisions.refused(task.method(), element.get("reason"));
            case "task_done" -> {
                if (element.number("backedge_count") > MANY_TRIPS * element.number("count")
                        || element.number("nmsize") > MUCH_CODE) {
                    decisions.foundLengthy(task.method());
                }
            }
            default -> {
                if (!sites.isEmpty()) {
                    readAt(sites.getFirst(), element);
                }
            }
        }
    }

    private void readAt(String site, Element element) {
        switch (element.tag()) {
            case "bc" -> sites.push(Decisions.methodOf(sites.pop()) + "@" + element.get("bci"));
            case "call" -> {
                callee = methodIn(element);
                decisions.called(site, callee.name());
                // The JVM counts the calls to each of two classes, and all calls.
                long first = element.number("receiver_count");
                long all = element.number("count");
                manyTargets = first > 0
                        && (double) first < MAIN_TARGET * (double) all
                        && (double) (first + element.number("receiver2_count")) < 0.98 * (double) all;
            }
            case "inline_fail" ->
                decisions.leftACall(site, callee.name(), new Decisions.Refusal(element.get("reason"), callee.bytes()));
            case "virtual_call" -> {
                if (manyTargets) {
                    decisions.metManyTargets(site, callee.name());
                }
            }
            case "intrinsic" ->
                decisions.replaced(new Decisions.Intrinsic(element.get("id"), callee.name(), List.copyOf(sites)));
            default -> {}
        }
    }

    private Method methodIn(Element element) {
        return methods.getOrDefault(element.get("method"), UNKNOWN);
    }
}
