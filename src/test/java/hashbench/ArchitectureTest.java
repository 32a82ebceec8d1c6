package hashbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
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

    private static final Map<String, List<String>> MAY_IMPORT = Map.of(
            "kernel",
            List.of(),
            "digest",
            List.of("kernel"),
            "result",
            List.of(),
            "space",
            List.of("digest"),
            "quality",
            List.of("digest"),
            "measure",
            List.of("digest", "quality", "space", "result"),
            "study",
            List.of("measure", "result"),
            "report",
            List.of("result", "study"),
            "cli",
            List.of("digest", "quality", "space", "result", "measure", "study", "report"),
            "bench",
            List.of("digest", "space"));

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
                .resideInAnyPackage(packages(
                        MAY_IMPORT.keySet().stream().filter(other -> !other.equals(name) && !allowed.contains(other))))
                .check(PRODUCT));
    }

    @ParameterizedTest
    @CsvSource({
        "jdk.incubator.vector.., kernel",
        "org.bouncycastle.., digest",
        "fr.cryptohash.., digest",
        "java.security, digest",
        "org.openjdk.jmh.runner.., measure",
        "org.knowm.xchart.., report",
        "org.yaml.., study",
        "picocli.., cli"
    })
    void aLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(Stream.of(user)))
                // A student should see the very call that the trap is about.
                .and()
                .doNotHaveSimpleName("ExtraWorkTrap")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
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
        return names.map(name -> "hashbench." + name + "..").toArray(String[]::new);
    }
}
