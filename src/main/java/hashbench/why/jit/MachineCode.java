package hashbench.why.jit;

import hashbench.why.sampled.Frame;
import hashbench.why.sampled.Methods;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringEscapeUtils;

/** A method as C2 compiled it. A JVM without a disassembler prints its bytes in hex, with notes on where they are from. */
public final class MachineCode {
    private static final String END = "</print_nmethod>";
    private static final Pattern HEADING =
            Pattern.compile("Compiled method .* (\\S+)::(.+) (?:@ \\d+ )?(\\(\\d+ bytes\\))");
    private static final Pattern BYTES = Pattern.compile("\\s*0x\\p{XDigit}+: ([\\p{XDigit} |]+)");
    private static final Pattern NOTE =
            Pattern.compile("; - (?:\\(reexecute\\) )?(\\S+)::(.+)@(-?\\d+)(?: \\(line (\\d+)\\))?");

    /** The JVM prints so many bytes at once, and before them the note of any instruction that ends among them. */
    private static final int STEP = 4;

    private final String method;
    private final String size;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final NavigableMap<Integer, List<Frame>> notes = new TreeMap<>();

    private MachineCode(String method, String size) {
        this.method = method;
        this.size = size;
    }

    /** Reads to the end of one method's print. Empty unless that is one of those wanted, in hex. */
    static Optional<MachineCode> read(BufferedReader lines, Set<String> wanted) throws IOException {
        Optional<MachineCode> code = Optional.empty();
        boolean open = false;
        for (String line = lines.readLine(); line != null && !line.equals(END); line = lines.readLine()) {
            if (line.startsWith("Compiled method (c2)")) {
                Matcher heading =
                        HEADING.matcher(StringEscapeUtils.unescapeXml(line).replaceFirst(" @ \\d+ ", " "));
                code = Optional.of(heading)
                        .filter(Matcher::find)
                        .map(found -> new MachineCode(Methods.name(found.group(1), found.group(2)), found.group(3)))
                        .filter(found -> wanted.contains(found.method));
            } else if (line.startsWith("[")) {
                // Handlers and stubs follow the method's own code.
                open = line.equals("[MachCode]") || (open && line.endsWith("Entry Point]"));
            } else if (open && code.isPresent()) {
                code.get().add(line);
            }
        }
        return code.filter(found -> found.bytes.size() > 0);
    }

    private void add(String line) {
        Matcher hex = BYTES.matcher(line);
        if (hex.matches()) {
            bytes.writeBytes(HexFormat.of().parseHex(hex.group(1).replaceAll("[ |]", "")));
            return;
        }
        Matcher note = NOTE.matcher(line.contains("&") ? StringEscapeUtils.unescapeXml(line) : line);
        if (note.find()) {
            notes.computeIfAbsent(bytes.size(), offset -> new ArrayList<>())
                    .add(new Frame(
                            Methods.name(note.group(1), note.group(2)),
                            NumberUtils.toInt(note.group(4)),
                            Math.max(0, Integer.parseInt(note.group(3))),
                            Frame.Form.INLINED));
        }
    }

    String method() {
        return method;
    }

    /** The size tells methods of one name apart. */
    String identity() {
        return method + size;
    }

    public List<Instruction> instructions() {
        return Instruction.decode(
                bytes.toByteArray(),
                end -> Optional.ofNullable(notes.ceilingEntry(end - STEP))
                        .map(note -> innermostFirst(note.getValue()))
                        .orElse(List.of()));
    }

    /** Two notes may share a step. Each ends with this method, and the first is taken. */
    private List<Frame> innermostFirst(List<Frame> frames) {
        int inlined = (int) frames.stream()
                .takeWhile(frame -> !frame.method().equals(method))
                .count();
        return frames.subList(0, Math.min(frames.size(), inlined + 1));
    }
}
