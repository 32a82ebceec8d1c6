package hashbench.why.sampled;

import java.util.regex.Pattern;

/** Names methods alike wherever they were read, and tells whose they are. */
public final class Methods {
    /** JMH calls a benchmark from a method whose name ends so. */
    static final String STUB = "_jmhStub";

    /** The class of a lambda only passes a call on, and the JDK wrote it. */
    private static final Pattern JDK = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\..*|.*\\$\\$Lambda\\..*");

    /** Our BLAKE3, our vaults, the traps and the exercises are not harness: they are what is measured. */
    private static final Pattern HARNESS = Pattern.compile(
            "org\\.openjdk\\.jmh\\.(?!samples).*|.*\\.jmh_generated\\..*"
                    + "|hashbench\\.(?!blake3\\.|jca\\.|space\\.|usercode\\.NaiveSha|bench\\.\\w+Trap\\b).*|.*HashbenchCaller\\.apply");

    /** Such a name ends with an address, which differs from fork to fork. */
    private static final Pattern GENERATED = Pattern.compile("(?<=\\$\\$Lambda).*|[/+.]0x\\p{XDigit}+.*");

    private Methods() {}

    public static String name(String type, String method) {
        return typeName(type) + "." + method;
    }

    static String typeName(String type) {
        return GENERATED.matcher(type).replaceFirst("");
    }

    public static boolean isJdk(String method) {
        return JDK.matcher(method).matches();
    }

    /** JMH's code or ours. */
    public static boolean isHarness(String method) {
        return HARNESS.matcher(method).matches();
    }

    public static boolean isMeasured(String method) {
        return !isJdk(method) && !isHarness(method);
    }
}
