package hashbench.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteOrder;
import java.util.Optional;

/** The one door to the incubating Vector API. Everything outside it runs on a JVM that lacks the module. */
public final class Simd {
    public static final String JVM_FLAG = "--add-modules=jdk.incubator.vector";

    private static final String MODULE = "jdk.incubator.vector";

    private Simd() {}

    /** Why vector code would not run in this JVM, or would run far slower than scalar code. */
    public static Optional<String> obstacle() {
        if (!hasC2()) {
            return Optional.of("this JVM runs without the C2 compiler, so SIMD code would be emulated");
        }
        if (ModuleLayer.boot().findModule(MODULE).isEmpty() && !loadModule()) {
            return Optional.of("this JVM lacks the Vector API (" + JVM_FLAG + ")");
        }
        if (Lanes.MACHINE_BITS < 128 || !ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
            return Optional.of("this JVM has no little-endian vectors of 128 bits or more");
        }
        return Optional.empty();
    }

    /** The vector width in use. Call this only when there is no {@link #obstacle}. */
    public static int bits() {
        return Lanes.LANES * Integer.SIZE;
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

    /**
     * A manifest cannot add a module, but it can export the JDK's own loader to us. That API is internal, so only
     * {@code digest} leans on it, and falls back to scalar code. Forks get {@link #JVM_FLAG}.
     */
    private static boolean loadModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException refused) {
            return false;
        }
    }
}
