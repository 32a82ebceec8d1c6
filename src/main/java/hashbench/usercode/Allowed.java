package hashbench.usercode;

import java.util.Set;
import java.util.regex.Pattern;

/** The short list of what a solution may use: plain computing, arrays, collections and the Vector API. Names are as class files spell them. */
final class Allowed {
    static final String SUMMARY = "A solution may use only plain computing, arrays, collections and the Vector API";

    private static final Pattern CLASSES = Pattern.compile(String.join(
            "|",
            "java/lang/(Object|Record|Enum|Cloneable|Comparable|Iterable|CharSequence|String|StringBuilder|Math|StrictMath|Number"
                    + "|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Throwable|\\w*Exception|\\w*Error)",
            "java/util/(Arrays|Objects|Collections?|Comparator|Iterator|ListIterator|List|ArrayList|LinkedList|Queue|Deque|ArrayDeque"
                    + "|PriorityQueue|(Hash|LinkedHash|Tree|Enum|Sorted|Navigable)?(Map|Set)|Map\\$Entry|BitSet|Optional\\w*|HexFormat"
                    + "|StringJoiner|Random|SplittableRandom|NoSuchElementException)",
            "java/util/function/\\w+",
            "java/util/stream/((Int|Long|Double)?Stream|Collectors)",
            "java/nio/((Byte|Char|Short|Int|Long|Float|Double)?Buffer|ByteOrder|charset/StandardCharsets)",
            "java/io/ByteArrayOutputStream",
            "java/math/BigInteger",
            "jdk/incubator/vector/\\w*Vector[\\w$]*"));

    /** Of classes that are otherwise refused. The compiler writes calls of the last few by itself. */
    private static final Set<String> MEMBERS = Set.of(
            "java/lang/System.arraycopy",
            "java/lang/invoke/MethodHandles.byteArrayViewVarHandle",
            "java/lang/invoke/VarHandle.get",
            "java/lang/invoke/VarHandle.set",
            "java/lang/Class.desiredAssertionStatus",
            "java/lang/invoke/LambdaMetafactory.metafactory",
            "java/lang/invoke/StringConcatFactory.makeConcatWithConstants",
            "java/lang/runtime/ObjectMethods.bootstrap",
            "java/lang/runtime/SwitchBootstraps.typeSwitch",
            "java/lang/runtime/SwitchBootstraps.enumSwitch");

    /** Whatever class has or inherits them, these reach threads, reflection, the console or memory outside the heap. */
    private static final Pattern NEVER = Pattern.compile(
            "parallel(Stream|Sort|Prefix|SetAll|Multiply)?|wait|notify(All)?|finalize|getClass|getDeclaringClass|\\w+StackTrace|allocateDirect");

    /** These read the JVM's properties. */
    private static final Set<String> PROPERTIES =
            Set.of("java/lang/Integer.getInteger", "java/lang/Long.getLong", "java/lang/Boolean.getBoolean");

    private Allowed() {}

    static boolean type(String name) {
        return CLASSES.matcher(name).matches();
    }

    static boolean name(String member) {
        return !NEVER.matcher(member).matches();
    }

    static boolean member(String type, String member) {
        String whole = type + "." + member;
        return MEMBERS.contains(whole) || (type(type) && name(member) && !PROPERTIES.contains(whole));
    }
}
