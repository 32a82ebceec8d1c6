import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Two ways to build a long text, for {@code bench Joining.java}. */
@State(Scope.Thread)
public class Joining {
    @Param({"10", "100", "1000"})
    int pieces;

    /** Each step copies all that came before. */
    @Benchmark
    public String plus() {
        String text = "";
        for (int i = 0; i < pieces; i++) {
            text += i;
        }
        return text;
    }

    /** The result is returned, so that the JIT cannot drop the work as unused. */
    @Benchmark
    public String builder() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces; i++) {
            text.append(i);
        }
        return text.toString();
    }
}
