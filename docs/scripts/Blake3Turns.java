import hashbench.blake3.Blake3;
import java.util.Random;
import java.util.Scanner;

/** Our side of native_blake3.py: for each line of nanoseconds and threads, hashes for that long and prints the MB/s. */
final class Blake3Turns {
    public static void main(String[] arguments) {
        byte[] message = new byte[Integer.parseInt(arguments[0])];
        new Random(1).nextBytes(message);
        byte[] digest = new byte[32];
        Blake3 blake3 = Blake3.simd();
        for (Scanner orders = new Scanner(System.in); orders.hasNextLine(); ) {
            String[] order = orders.nextLine().split(" ");
            long window = Long.parseLong(order[0]);
            blake3.threads(Integer.parseInt(order[1]));
            long start = System.nanoTime();
            long bytes = 0;
            while (System.nanoTime() - start < window) {
                blake3.hash(message, 0, message.length, digest, 0);
                bytes += message.length;
            }
            System.out.println(bytes * 1e3 / (System.nanoTime() - start));
        }
    }
}
