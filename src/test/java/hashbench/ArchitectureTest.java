package hashbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import hashbench.measure.Gate;
import hashbench.measure.PlainJmh;
import hashbench.report.document.Document;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.State;

/** Holds the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("hashbench");

    /** Each package, and the others that it may import. */
    private static final Map<String, List<String>> MAY_IMPORT = table("""
        support
        kernel
        jca              kernel
        digest           kernel
        digest.source    digest
        space            digest
        quality          digest
        result           result.benchmark
        result.benchmark
        result.input     result
        result.compare   result result.input
        host             result
        turns            host result turns.fork result.benchmark
        turns.fork       host result result.benchmark
        measure          digest space quality result result.compare host turns turns.fork measure.plan measure.cluster measure.code digest.source result.benchmark measure.witness
        measure.plan     result.input digest space quality result result.compare host turns measure measure.code digest.source result.benchmark
        measure.code     digest digest.source result result.input turns turns.fork measure
        measure.witness  result result.benchmark measure.plan
        measure.cluster  result turns measure
        study            result result.input measure measure.plan
        study.source     digest.source measure measure.plan study
        report           result result.input result.compare study report.document report.chart report.export report.run report.study report.compare report.jmh
        report.document  result
        report.chart     result report.document
        report.grid      result report.document result.benchmark
        report.export    result result.input result.compare report.document report.chart report.run result.benchmark
        report.run       result result.input result.compare report report.document report.grid report.jmh
        report.jmh       result result.input report.document report.grid
        report.compare   result result.input result.compare report.document report.grid report.run report.jmh result.benchmark
        report.study     result result.input study study.source report report.document report.grid report.export report.run
        cli              digest space result result.input result.compare host measure measure.plan measure.code digest.source study study.source report report.document cli.console result.benchmark report.grid report.export
        cli.console      host
        bench            digest digest.source space
        """);

    /** All but these may import {@code support}. */
    private static final List<String> LIBRARY = List.of("kernel", "jca");

    private static final Path SOURCES = Path.of("src/main/java/hashbench");

    private static Map<String, List<String>> table(String rows) {
        return rows.lines()
                .map(row -> List.of(row.split(" +", -1)))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
    }

    @Test
    void everyClassIsInAPackageOfTheTable() {
        classes()
                .should()
                .resideInAnyPackage(packages(MAY_IMPORT.keySet().stream()))
                .check(PRODUCT);
    }

    @Test
    void packagesImportOnlyWhatTheTableAllows() {
        MAY_IMPORT.forEach((name, allowed) -> noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of(name)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(MAY_IMPORT.keySet().stream()
                        .filter(other -> !other.equals(name)
                                && !allowed.contains(other)
                                && !(other.equals("support") && !LIBRARY.contains(name)))))
                .check(PRODUCT));
    }

    @ParameterizedTest
    @CsvSource({
        "jdk.incubator.vector.., kernel",
        "org.bouncycastle.., digest",
        "fr.cryptohash.., digest",
        "com.dynatrace.hash4j.., digest",
        "java.security, digest",
        "org.knowm.xchart.., report.chart",
        "org.yaml.., study",
        "oshi.., host",
        "picocli.., cli"
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage("hashbench." + user + "..")
                // A student should see the very call that the trap is about.
                .and()
                .doNotHaveSimpleName("ExtraWorkTrap")
                // It implements the JCA, where digest uses it.
                .and()
                .resideOutsideOfPackage("hashbench.jca")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    /** Two public doors name JMH's API: one is a profiler that only delegates, and the other is JMH's own command line. */
    @Test
    void onlyTheEngineAndTheBenchmarksUseJmh() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hashbench.turns..", "hashbench.bench")
                .and()
                .doNotBelongToAnyOf(Gate.class, PlainJmh.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.openjdk.jmh..")
                .check(PRODUCT);
    }

    @Test
    void onlyHostKnowsAnOperatingSystem() throws IOException {
        List<Path> knowing = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Pattern.compile("\"/(proc|sys|dev|tmp)|\"os\\.")
                        .matcher(Files.readString(file))
                        .find()) {
                    knowing.add(file.getParent());
                }
            }
        }
        assertThat(knowing).containsOnly(SOURCES.resolve("host"));
    }

    @Test
    void everyFolderSaysItsJobAndReadsAtAGlance() throws IOException {
        try (Stream<Path> all = Files.walk(SOURCES)) {
            assertThat(all.filter(Files::isDirectory).skip(1)).isNotEmpty().allSatisfy(folder -> {
                assertThat(folder.resolve("package-info.java"))
                        .content()
                        .startsWith("/**")
                        .contains("@NullMarked");
                assertThat(folder.toFile().list((parent, name) -> name.endsWith(".java")))
                        .hasSizeLessThanOrEqualTo(folder.endsWith("result") ? 45 : 35);
            });
        }
    }

    @Test
    void onlyTheComposerMakesDocumentsAndSections() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Page.class, Document.class, Section.class)
                .should()
                .callConstructorWhere(DescribedPredicate.describe(
                        "of a document or a section",
                        call -> call.getTargetOwner().isEquivalentTo(Document.class)
                                || call.getTargetOwner().isEquivalentTo(Section.class)))
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineUsesTheConsole() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hashbench.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .check(PRODUCT);
    }

    @Test
    void benchHoldsOnlyBenchmarksAndStates() {
        assertThat(PRODUCT.getPackage("hashbench.bench").getClasses())
                .filteredOn(
                        type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .isNotEmpty()
                .allMatch(type -> type.isAnnotatedWith(State.class) || hasBenchmark(type));
    }

    private static boolean hasBenchmark(JavaClass type) {
        return type.getMethods().stream().anyMatch(method -> method.isAnnotatedWith(Benchmark.class));
    }

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "hashbench." + name).toArray(String[]::new);
    }
}
