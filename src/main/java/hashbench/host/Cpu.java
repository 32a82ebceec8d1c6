package hashbench.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import oshi.hardware.CentralProcessor.PhysicalProcessor;

/** What kind of processor this machine has. */
public final class Cpu {
    static final Path CPUFREQ = Path.of("/sys/devices/system/cpu/cpu0/cpufreq");
    private static final String CPUINFO = "/proc/cpuinfo";

    /** Favoured cores of one kind differ by a few percent, and small cores by far more. */
    static final double AS_FAST = 0.9;

    /** What OSHI says of an Apple chip whose clock it cannot find, as in a virtual machine. */
    private static final long APPLE_GUESS_HERTZ = 2_400_000_000L;

    private Cpu() {}

    static String name() {
        return Oshi.ask(hardware -> hardware.getProcessor().getProcessorIdentifier())
                .filter(cpu -> !cpu.getName().isBlank())
                .map(cpu -> name(cpu.getName().strip(), cpu.getFamily(), cpu.getModel()))
                .orElse("unknown " + System.getProperty("os.arch") + " CPU");
    }

    /** A cloud may call every generation "AMD EPYC". Only the family and the model then tell them apart. */
    static String name(String given, String family, String model) {
        return given.matches(".*\\d\\d\\d.*") || !(family + " " + model).matches("\\d+ \\d+")
                ? given
                : given + " (family " + family + ", model " + model + ")";
    }

    static Optional<Double> nominalMegahertz() {
        boolean scaled = Files.exists(CPUFREQ) && !name().contains("Hz");
        Optional<Double> megahertz =
                scaled ? whereLinuxScalesIt() : statedHertz().map(hertz -> hertz / 1e6);
        return megahertz.filter(value -> value > 100 && value < 10_000);
    }

    private static Optional<Long> statedHertz() {
        return Oshi.ask(hardware ->
                        hardware.getProcessor().getProcessorIdentifier().getVendorFreq())
                .filter(hertz -> hertz > 0)
                .or(() -> Oshi.ask(hardware -> hardware.getProcessor().getMaxFreq()))
                .filter(hertz -> hertz != APPLE_GUESS_HERTZ || !name().startsWith("Apple"));
    }

    /** There OSHI gives the speed of the moment or the turbo's. ARM chips have no turbo, so their top speed will do. */
    private static Optional<Double> whereLinuxScalesIt() {
        return SystemFiles.number(CPUFREQ.resolve("base_frequency"))
                .or(() -> SystemFiles.number(CPUFREQ.resolveSibling("acpi_cppc/nominal_freq"))
                        .filter(megahertz -> megahertz > 0)
                        .map(megahertz -> megahertz * 1000))
                .or(() -> isX86(System.getProperty("os.arch"))
                        ? Optional.empty()
                        : SystemFiles.number(CPUFREQ.resolve("cpuinfo_max_freq")))
                .map(kilohertz -> kilohertz / 1000.0);
    }

    private static boolean isX86(String architecture) {
        return architecture.matches("amd64|x86(_64)?");
    }

    /** Whether this is a JVM for x86 on an ARM chip, as under Apple's Rosetta. */
    public static boolean isEmulated() {
        return isEmulated(name(), System.getProperty("os.arch"));
    }

    static boolean isEmulated(String name, String architecture) {
        return isX86(architecture) && name.matches(".*(Apple|Snapdragon).*");
    }

    /** How many of its cores are of a slower kind. */
    public static long efficiencyCores() {
        return slowAmong(Oshi.ask(hardware -> hardware.getProcessor().getPhysicalProcessors().stream()
                        .map(PhysicalProcessor::getEfficiency)
                        .toList())
                .orElse(List.of()));
    }

    /** OSHI gives each core a number, which is higher for a faster kind. */
    static long slowAmong(List<Integer> cores) {
        int fastest = cores.stream().max(Integer::compare).orElse(0);
        return cores.stream().filter(core -> core < AS_FAST * fastest).count();
    }

    /** Its instruction sets, as Linux names them. Empty elsewhere, where OSHI's list may lack those for hashes. */
    public static Optional<List<String>> features() {
        return SystemFiles.field(CPUINFO, "flags")
                .or(() -> SystemFiles.field(CPUINFO, "Features"))
                .map(line -> List.of(line.split(" ", -1)));
    }
}
