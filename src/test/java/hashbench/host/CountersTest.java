package hashbench.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hashbench.result.Fork;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On made-up files and output, since few build machines have real counters. */
class CountersTest {
    @TempDir
    Path powercap;

    @Test
    void energyIsSummedOverPackagesAndSurvivesAWrap() throws IOException {
        zone(0, "package-0", 900);
        zone(1, "psys", 0);
        zone(2, "package-1", 10);
        Counters counters = new Counters(new Counters.Hardware(false, Rapl.find(powercap)));
        counters.beforeTurn();
        zone(0, "package-0", 50);
        zone(1, "psys", 700);
        zone(2, "package-1", 30);
        counters.afterTurn();
        counters.detach();
        assertThat(counters.totals()).containsExactly(entry(Fork.MICROJOULES, 170L));
    }

    @Test
    void aCounterThatNeverMovesIsUnavailable() throws IOException {
        zone(0, "package-0", 900);
        Counters counters = new Counters(new Counters.Hardware(false, Rapl.find(powercap)));
        counters.beforeTurn();
        counters.afterTurn();
        counters.detach();
        assertThat(counters.totals()).isEmpty();
    }

    @Test
    void whatPerfCouldNotCountIsAbsent() {
        String output = "123456,,cycles:u,1000,100.00,,\n<not supported>,,cache-misses:u,0,100.00,,\n";
        assertThat(PerfStat.parse(output, PerfStat.EVENTS)).containsExactly(entry(Fork.CYCLES, 123_456L));
    }

    @Test
    void twoKindsOfCoreCountOnlyForTheirShareOfTheTime() {
        String output = "1000,,cpu_core/cycles/,750,75.00,,\n400,,cpu_atom/cycles/,250,25.00,,\n";
        assertThat(PerfStat.parse(output, PerfStat.EVENTS)).containsExactly(entry(Fork.CYCLES, 850L));
    }

    private void zone(int number, String name, long microjoules) throws IOException {
        assumeTrue(File.separatorChar == '/', "Windows allows no colon in a file's name");
        Path zone = Files.createDirectories(powercap.resolve("intel-rapl:" + number));
        Files.writeString(zone.resolve("name"), name + "\n");
        Files.writeString(zone.resolve("energy_uj"), microjoules + "\n");
        Files.writeString(zone.resolve("max_energy_range_uj"), "1000\n");
    }
}
