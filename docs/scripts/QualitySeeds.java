import hashbench.measure.Inspection;
import hashbench.measure.Request;
import hashbench.result.Checked;
import java.util.List;
import java.util.Map;

/** Counts the seeds on which the default `quality` run passes. Run with: java -cp hashbench.jar QualitySeeds.java */
class QualitySeeds {
    public static void main(String[] arguments) {
        int passed = 0;
        for (int seed = 1; seed <= 20; seed++) {
            Request request = new Request(Map.of("--seed", List.of(Integer.toString(seed))));
            List<Checked> checks = Checked.allOf(new Inspection(request).run(share -> {}));
            passed += checks.stream().noneMatch(Checked::failed) ? 1 : 0;
            System.out.println(passed + " of " + seed);
        }
    }
}
