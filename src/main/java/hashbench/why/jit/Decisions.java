package hashbench.why.jit;

import hashbench.why.sampled.Methods;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What C2 decided about the methods of a benchmark. A site is a method and a place in its bytecode, as in {@code a.B.run@12}. */
public final class Decisions {
    /** {@code reason} is in the JIT's words, and {@code bytes} is the size of the method that was not inlined. */
    public record Refusal(String reason, int bytes) {}

    /**
     * A call that the JIT replaced with code of its own.
     *
     * @param id the JIT's name for that code
     * @param callers the sites that were being compiled together, the innermost first
     */
    public record Intrinsic(String id, String method, List<String> callers) {}

    private final Set<String> sampled;
    private final Map<List<String>, Refusal> notInlined = new HashMap<>();
    private final Map<String, String> manyTargets = new HashMap<>();
    private final Map<String, String> notCompiled = new HashMap<>();
    private final Map<String, Integer> sizes = new HashMap<>();
    private final Set<String> lengthy = new HashSet<>();
    private final Set<Intrinsic> intrinsics = new LinkedHashSet<>();
    private final Map<String, Set<String>> sitesThatCall = new HashMap<>();

    Decisions(Set<String> sampled) {
        this.sampled = sampled;
    }

    public static String methodOf(String site) {
        return site.substring(0, site.lastIndexOf('@'));
    }

    private boolean isSampled(String site) {
        return sampled.contains(methodOf(site));
    }

    void sized(String method, int bytes) {
        if (sampled.contains(method)) {
            sizes.merge(method, bytes, Math::max);
        }
    }

    /** The JDK's own calls are kept too, since the way to an intrinsic may never be sampled. */
    void called(String site, String callee) {
        if (Methods.isJdk(callee) && (isSampled(site) || Methods.isJdk(site))) {
            sitesThatCall.computeIfAbsent(callee, unseen -> new HashSet<>()).add(site);
        }
    }

    void leftACall(String site, String callee, Refusal refusal) {
        if (isSampled(site)) {
            notInlined.put(List.of(site, callee), refusal);
        }
    }

    void metManyTargets(String site, String callee) {
        if (isSampled(site)) {
            manyTargets.put(site, callee);
        }
    }

    void replaced(Intrinsic intrinsic) {
        // A hash of the JDK's may be all intrinsic, so that not one sample is taken. Our own call of it then vouches
        // for it.
        if (sampled.contains(intrinsic.method())
                || intrinsic.callers().stream()
                        .anyMatch(site -> isSampled(site) || site.startsWith("hashbench.digest."))) {
            intrinsics.add(intrinsic);
        }
    }

    void refused(String method, String reason) {
        if (sampled.contains(method)) {
            notCompiled.put(method, reason);
        }
    }

    void foundLengthy(String method) {
        if (sampled.contains(method)) {
            lengthy.add(method);
        }
    }

    public Optional<Refusal> whyNotInlined(String site, String callee) {
        return Optional.ofNullable(notInlined.get(List.of(site, callee)));
    }

    /** The method that the call names, if it reached three classes or more. */
    public Optional<String> withManyTargets(String site) {
        return Optional.ofNullable(manyTargets.get(site));
    }

    public Optional<String> whyNotCompiled(String method) {
        return Optional.ofNullable(notCompiled.get(method));
    }

    /** Of its bytecode; 0 if the log does not say. */
    public int bytesOf(String method) {
        return sizes.getOrDefault(method, 0);
    }

    /** Whether one call of it does so much that the call itself costs next to nothing. */
    public boolean isLengthy(String method) {
        return lengthy.contains(method);
    }

    public Set<Intrinsic> intrinsics() {
        return intrinsics;
    }

    /** The calls that lead to this method of the JDK, straight or through others of the JDK. */
    public Set<String> sitesLeadingTo(String method) {
        Set<String> sites = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(method));
        while (!open.isEmpty()) {
            sitesThatCall.getOrDefault(open.pop(), Set.of()).forEach(site -> {
                if (sites.add(site)) {
                    open.push(methodOf(site));
                }
            });
        }
        return sites;
    }
}
