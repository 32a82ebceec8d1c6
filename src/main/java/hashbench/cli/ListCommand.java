package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.digest.Algorithm;
import hashbench.digest.Providers;
import hashbench.plan.Cell;
import hashbench.study.Catalogue;
import hashbench.study.Study;
import hashbench.support.Versions;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;

@Command(
        name = "list",
        description = "Lists the algorithms with their providers, the studies and the labs.",
        footer = {"%nExample:", "  hashbench list"})
final class ListCommand extends Subcommand {
    private static final String ROW = "%-13s  %-27s  %4s  %s%n";

    private static final String STUDY_ROW = "%-18s  %s%n";

    @Override
    public Integer call() {
        PrintWriter out = output().out();
        out.printf(Locale.ROOT, ROW, "Algorithm", "Name", "Bits", "Providers");
        for (Algorithm algorithm : Algorithm.values()) {
            String providers = Providers.namesOffering(algorithm, ", ");
            out.printf(
                    Locale.ROOT,
                    ROW,
                    algorithm.id(),
                    Cell.infoOf(algorithm).markedTitle(),
                    algorithm.digestLength() * Byte.SIZE,
                    providers);
        }
        out.println();
        out.println("bc        Bouncy Castle " + Versions.of("bc"));
        out.println("jdk       the JDK's own digests (" + System.getProperty("java.version") + ")");
        out.println("vector    hashbench's SIMD BLAKE3 on the Vector API");
        out.println("parallel  the same, with one large message on all cores");
        out.println("sphlib    saphir-hash-core " + Versions.of("sphlib"));
        out.println("hash4j    hash4j " + Versions.of("hash4j"));
        out.println();
        print("Study", Catalogue.papers(), out);
        out.println();
        print("Lab", Catalogue.labs(), out);
        return ExitStatus.DONE;
    }

    static void print(String heading, List<Study> studies, PrintWriter out) {
        out.printf(Locale.ROOT, STUDY_ROW, heading, "Title");
        studies.forEach(study -> out.printf(Locale.ROOT, STUDY_ROW, study.id(), study.title()));
    }
}
