package hashbench.turns;

import java.lang.reflect.Method;

/**
 * JMH checks its own field layout with {@code sun.misc.Unsafe}, for which JDK 24 and later print four alarming lines
 * that a user can do nothing about. The flag that allows it cannot go in a manifest, and stops JDK 17 from starting.
 */
final class UnsafeWarning {
    private UnsafeWarning() {}

    /** Marks the warning as already given. */
    static void silence() {
        try {
            Method markAsGiven = Class.forName("sun.misc.Unsafe").getDeclaredMethod("trySetMemoryAccessWarned");
            markAsGiven.setAccessible(true);
            markAsGiven.invoke(null);
        } catch (ReflectiveOperationException | RuntimeException e) {
            // This JDK has no such warning, or will print it. Neither affects a result.
        }
    }
}
