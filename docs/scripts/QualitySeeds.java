import hashbench.quality.QualityRun;
import hashbench.plan.Request;
import hashbench.quality.Checked;
import java.util.List;
import java.util.Map;

/** Counts the seeds on which the default `quality` run passes. Run with: java -cp hashbench.jar QualitySeeds.java */
class QualitySeeds {
    public static void main(String[] arguments) {
        int passed = 0;
        for (int seed = 1; seed <= 20; seed++) {
            Request request = new Request(Map.of("--seed", List.of(Integer.toString(seed))));
            List<Checked> checks = Checked.allOf(new QualityRun(request).count(hashbench.turns.Progress.UNHEARD));
            passed += checks.stream().noneMatch(Checked::failed) ? 1 : 0;
            System.out.println(passed + " of " + seed);
        }
    }
}
