package hashbench.compare;

import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.support.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds the rows that two JMH files have under different names. The text table shortens packages, and a JDK keeps its place
 * through an update. A row that could stand for several stands for none.
 */
record RowMatcher(JmhFile before, JmhFile after) {
    /** More rows than this differ in nothing but their package and JDK only in a made-up file. */
    private static final int MAX_ALIKE = 50;

    /** From such cells of the old file to those of the new. */
    static Map<Key, Key> between(JmhFile before, JmhFile after) {
        Set<Key> old = Side.of(before, Map.of()).cells().keySet();
        Set<Key> current = Side.of(after, Map.of()).cells().keySet();
        RowMatcher matcher = new RowMatcher(before, after);
        Map<Key, List<Key>> candidates = unmatched(current, old);
        Map<Key, Key> names = new HashMap<>();
        unmatched(old, current).forEach((stem, olds) -> {
            List<Key> news = candidates.getOrDefault(stem, List.of());
            if (olds.size() + news.size() <= MAX_ALIKE) {
                olds.forEach(cell -> only(news, other -> matcher.fit(cell, other))
                        .filter(other ->
                                only(olds, rival -> matcher.fit(rival, other)).isPresent())
                        .ifPresent(other -> names.put(cell, other)));
            }
        });
        return names;
    }

    private static Optional<Key> only(List<Key> cells, Predicate<Key> test) {
        return Optional.of(cells.stream().filter(test).toList())
                .filter(all -> all.size() == 1)
                .map(all -> all.get(0));
    }

    private static Map<Key, List<Key>> unmatched(Set<Key> cells, Set<Key> others) {
        return cells.stream().filter(cell -> !others.contains(cell)).collect(Collectors.groupingBy(RowMatcher::stem));
    }

    private static Key stem(Key cell) {
        String name = cell.get(JmhRow.BENCHMARK);
        return cell.without(List.of(JmhRow.JDK_VERSION)).with(JmhRow.BENCHMARK, Names.withoutPackage(name));
    }

    private boolean fit(Key old, Key current) {
        boolean byJdk = !(old.get(JmhRow.JDK_VERSION) + current.get(JmhRow.JDK_VERSION)).isEmpty();
        return samePackage(old.get(JmhRow.BENCHMARK), current.get(JmhRow.BENCHMARK))
                && (!byJdk || featureOf(old, before).equals(featureOf(current, after)));
    }

    /** The table cuts a package's parts to their first letters, and drops those that all rows share. */
    private static boolean samePackage(String one, String other) {
        String[] ones = one.split("\\.", -1);
        String[] others = other.split("\\.", -1);
        for (int back = 1; back <= Math.min(ones.length, others.length); back++) {
            String a = ones[ones.length - back];
            String b = others[others.length - back];
            if (!a.equals(b) && !(a.length() == 1 && b.startsWith(a)) && !(b.length() == 1 && a.startsWith(b))) {
                return false;
            }
        }
        return true;
    }

    /** As in 17. A file of one JDK has no axis for it. */
    private static String featureOf(Key cell, JmhFile file) {
        String version = cell.get(JmhRow.JDK_VERSION).isEmpty() && file.jvms().size() == 1
                ? file.jvms().get(0).replaceFirst(".* ", "")
                : cell.get(JmhRow.JDK_VERSION);
        return version.replaceFirst("^(?:1\\.)?(\\d+).*", "$1");
    }
}
