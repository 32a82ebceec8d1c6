package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Setup.Revisions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --since} does with git, on a folder of sources that needs no build. */
class SinceTest {
    private static final String SOURCES = "core/src/main/java";

    @TempDir
    Path folder;

    private Shop shop;
    private String base;

    @BeforeEach
    void prepare() throws Exception {
        shop = Shop.in(folder.resolve("shop"));
        shop.benchmark(SOURCES, "Total", "Prices.total(items)");
        base = shop.branch();
    }

    @Test
    void theOldSideIsWhereTheBranchBeganAndGitIsOnlyRead() throws Exception {
        shop.git("checkout", "--quiet", "main");
        shop.prices(1, "this does not compile");
        shop.commit();
        shop.git("checkout", "--quiet", "work");
        shop.prices(2, "");
        shop.git("add", "--all");
        shop.prices(3, "");
        Map<Path, Long> before = shop.state();
        Faked faked = new Faked(folder);

        faked.run("compare --forks 2 --since main", shop.folder()).expect(0);

        assertThat(faked.result().setup().revisions()).isEqualTo(new Revisions("main", base, base, true, List.of()));
        assertThat(shop.state()).isEqualTo(before);
    }

    @Test
    void aChangedHelperCountsAsTheBenchmarksOwnSource() throws Exception {
        shop.benchmark("core/src/jmh/java", "Helped", "Prices.total(Inputs.size())");
        String helper = "package shop; class Inputs { static int size() { return %s; } }";
        shop.write("core/src/jmh/java/shop/Inputs.java", helper.formatted("10"));
        shop.commit();
        shop.write("core/src/jmh/java/shop/Inputs.java", helper.formatted("1000"));
        shop.prices(1, "public static int added() { return 1; }");
        shop.benchmark(SOURCES, "Total", "Prices.added()");

        Outcome outcome = Outcome.of("compare", "--dry-run", "--since", "HEAD", shop.folder())
                .expect(0);

        assertThat(outcome.err()).contains("own source has changed, in Inputs.java.");
        assertThat(outcome.out().lines())
                .contains("  shop.Helped.run")
                .anyMatch(
                        line -> line.startsWith(
                                "  shop.Total.run (its new source does not compile against the old code: Total.java:8: cannot find symbol"));
    }

    @Test
    void aShallowCloneIsToldACommandThatMendsIt() throws Exception {
        shop.prices(2, "");
        shop.commit();
        Shop clone = new Shop(folder.resolve("clone"));
        shop.git(
                "clone",
                "--quiet",
                "--depth=1",
                shop.folder().toUri().toString(),
                clone.folder().toString());

        Outcome refusal = Outcome.of("compare", "--dry-run", "--since", "main", clone.folder());
        refusal.expectRefusal("shallow", "`git fetch --unshallow");
        clone.git(refusal.err().replaceFirst("(?s).*`git (.*)`.*", "$1").split(" "));

        Outcome.of("compare", "--dry-run", "--since", "main", clone.folder()).expect(0);
    }

    @Test
    void aRevisionIsNeitherAnOptionNorACommand() {
        Path planted = folder.resolve("planted");
        for (String revision :
                new String[] {"mian", "--output=" + planted, "main; touch " + planted, "$(touch " + planted + ")"}) {
            Outcome.of("compare", "--since=" + revision, shop.folder())
                    .expectRefusal("no revision", "`git fetch origin");
        }
        assertThat(planted).doesNotExist();
    }

    @Test
    void whatCannotBeComparedIsRefused() throws Exception {
        Outcome.of("compare", "--since", "main", Files.createDirectory(folder.resolve("plain")))
                .expectRefusal("`git init`");
        Outcome.of("compare", "--since", "main", "a", "b").expectRefusal("one source");
        Outcome.of("compare", "a").expectRefusal("needs OLD and NEW");
        shop.benchmark("added", "Added", "items");
        Outcome.of("compare", "--since", "main", shop.folder().resolve("added")).expectRefusal("no old version");
    }
}
