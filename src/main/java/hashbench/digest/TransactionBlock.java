package hashbench.digest;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes made-up transactions as JSON of an exact size. A last field, {@code extraData}, takes up the slack. */
final class TransactionBlock {
    private static final ObjectMapper JSON = new ObjectMapper().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    private static final long TIMESTAMP = 1_700_000_000;

    /** Unlike the newer generators, {@link Random} has its sequence fixed by the Java specification. */
    private final Random random;

    @JsonPropertyOrder({"height", "timestamp", "previousHash"})
    record Header(int height, long timestamp, String previousHash) {}

    @JsonPropertyOrder({"id", "from", "to", "amount", "fee", "nonce", "signature"})
    record Transaction(String id, String from, String to, int amount, int fee, int nonce, String signature) {}

    TransactionBlock(long seed) {
        this.random = new Random(seed);
    }

    void write(long size, OutputStream out) throws IOException {
        Header header = new Header(random.nextInt(1_000_000), TIMESTAMP, hex(64));
        long room = size
                - JSON.writeValueAsBytes(Map.of("header", header, "transactions", List.of(), "extraData", "")).length;
        if (room < 0) {
            writeTiny((int) size, out);
            return;
        }
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeObjectField("header", header);
            json.writeArrayFieldStart("transactions");
            int comma = 0;
            for (String next = transaction(); comma + next.length() <= room; next = transaction()) {
                json.writeRawValue(next);
                room -= comma + next.length();
                comma = 1;
            }
            json.writeEndArray();
            json.writeStringField("extraData", hex((int) room));
            json.writeEndObject();
        }
    }

    /** Too small for a header: an object if one fits, else a string, else a digit. */
    private void writeTiny(int size, OutputStream out) throws IOException {
        int objectLength = JSON.writeValueAsBytes(Map.of("id", "")).length;
        if (size >= objectLength) {
            JSON.writeValue(out, Map.of("id", hex(size - objectLength)));
        } else if (size >= 2) {
            JSON.writeValue(out, hex(size - 2));
        } else if (size == 1) {
            JSON.writeValue(out, random.nextInt(10));
        }
    }

    private String transaction() throws IOException {
        return JSON.writeValueAsString(new Transaction(
                hex(64),
                "0x" + hex(40),
                "0x" + hex(40),
                random.nextInt(1_000_000_000),
                random.nextInt(100_000),
                random.nextInt(10_000),
                hex(128)));
    }

    private String hex(int digits) {
        byte[] bytes = new byte[(digits + 1) / 2];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes).substring(0, digits);
    }
}
