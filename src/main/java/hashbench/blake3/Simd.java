package hashbench.blake3;

import java.util.Optional;

/**
 * The command line's door to the incubating Vector API. Everything outside it runs on a JVM that lacks the module.
 * hashbench-blake3.jar leaves this class out, because it loads the module through an internal API.
 */
public final class Simd {
    public static final String JVM_FLAG = SimdSupport.JVM_FLAG;

    private Simd() {}

    /** Why vector code would not run in this JVM, or would run far slower than scalar code. */
    public static Optional<String> obstacle() {
        loadModule();
        return SimdSupport.obstacle();
    }

    /** The vector width in use. Call this only when there is no {@link #obstacle}. */
    public static int bits() {
        return Lanes.LANES * Integer.SIZE;
    }

    /**
     * A manifest cannot add a module, but it can export the JDK's own loader to us. That API is internal, so only
     * {@code digest} and {@code space} lean on it. Forks get {@link #JVM_FLAG}.
     */
    public static void loadModule() {
        try {
            if (!SimdSupport.hasModule()) {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, SimdSupport.MODULE);
            }
        } catch (ReflectiveOperationException refused) {
            // Then the missing module is an obstacle, and scalar code does the work.
        }
    }
}
