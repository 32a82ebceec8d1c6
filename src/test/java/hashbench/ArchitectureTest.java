package hashbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.State;

/** Holds the table of rooms in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("hashbench");

    /** From the ground up. */
    private static final List<String> ROOMS = List.of(
            "blake3",
            "jca",
            "support",
            "digest",
            "space",
            "stats",
            "result",
            "input",
            "compare",
            "host",
            "turns",
            "why",
            "project",
            "usercode",
            "plan",
            "measure",
            "doctor",
            "cluster",
            "quality",
            "study",
            "marking",
            "report",
            "cli",
            "bench");

    private static final Path SOURCES = Path.of("src/main/java/hashbench");

    @Test
    void everyClassIsInARoom() {
        classes().should().resideInAnyPackage(packages(ROOMS)).check(PRODUCT);
    }

    @Test
    void aRoomImportsOnlyThoseBelowIt() {
        for (int next = 1; next < ROOMS.size(); next++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ROOMS.subList(0, next)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ROOMS.subList(next, next + 1)))
                    .check(PRODUCT);
        }
    }

    /** A subpackage counts as a package of its own. */
    @Test
    void noPackagesImportEachOther() {
        slices().matching("hashbench.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk.incubator.vector.., blake3",
        "org.bouncycastle.., digest",
        "fr.cryptohash.., digest",
        "com.dynatrace.hash4j.., digest",
        "java.security, digest",
        "org.knowm.xchart.., report.chart",
        "org.yaml.., study",
        "oshi.., host",
        "org.apache.maven.., project",
        "com.github.icedland.., why.jit",
        "one.convert.., report.why",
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
                        .hasSizeLessThanOrEqualTo(30);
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

    private static String[] packages(List<String> rooms) {
        return rooms.stream().map(name -> "hashbench." + name + "..").toArray(String[]::new);
    }
}
