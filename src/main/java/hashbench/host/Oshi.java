package hashbench.host;

import java.util.Optional;
import java.util.function.Function;
import oshi.SystemInfo;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.spi.SystemInfoProvider;

/** The door to OSHI, a library that knows the hardware on every system. Only the parent asks it, and never a fork. */
final class Oshi {
    private static final SystemInfoProvider WITHOUT_NATIVE_CODE = new oshi.nativefree.SystemInfo();

    /** Linux needs no native code, which is slow to load and cannot load from every temporary folder. */
    private static final SystemInfoProvider SYSTEM =
            WITHOUT_NATIVE_CODE.isAvailable() ? WITHOUT_NATIVE_CODE : new SystemInfo();

    private Oshi() {}

    /** Empty if OSHI does not work here. Measuring then goes on with less. */
    static <T> Optional<T> ask(Function<HardwareAbstractionLayer, T> question) {
        try {
            return Optional.of(question.apply(SYSTEM.getHardware()));
        } catch (RuntimeException | LinkageError e) {
            return Optional.empty();
        }
    }
}
