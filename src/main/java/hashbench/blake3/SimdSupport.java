package hashbench.blake3;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteOrder;
import java.util.Optional;

/** Asks whether this JVM, as it is, can run vector code well. It loads no vector class unless the module is there. */
final class SimdSupport {
    static final String MODULE = "jdk.incubator.vector";
    static final String JVM_FLAG = "--add-modules=" + MODULE;

    private SimdSupport() {}

    static Optional<String> obstacle() {
        if (!hasC2()) {
            return Optional.of("this JVM runs without the C2 compiler, so SIMD code would be emulated");
        }
        if (!hasModule()) {
            return Optional.of("this JVM lacks the Vector API (" + JVM_FLAG + ")");
        }
        if (Lanes.MACHINE_BITS < 128 || !ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
            return Optional.of("this JVM has no little-endian vectors of 128 bits or more");
        }
        return Optional.empty();
    }

    /** By a class, since the boot layer does not list a module that was loaded later. */
    static boolean hasModule() {
        try {
            Class.forName(MODULE + ".IntVector", false, SimdSupport.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static boolean hasC2() {
        try {
            HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return vm != null
                    && !System.getProperty("java.vm.info", "").matches(".*(interpreted mode|emulated-client).*")
                    && Integer.parseInt(vm.getVMOption("TieredStopAtLevel").getValue()) >= 4;
        } catch (IllegalArgumentException | LinkageError notHotSpot) {
            return false;
        }
    }
}
