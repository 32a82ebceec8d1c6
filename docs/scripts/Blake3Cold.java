import hashbench.jca.Blake3Provider;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Our side of cold_library.py: prints the seconds from a cold start to the end of each given number of 1 MB messages. */
final class Blake3Cold {
    public static void main(String[] arguments) throws NoSuchAlgorithmException {
        byte[] message = new byte[1_000_000];
        long start = System.nanoTime();
        MessageDigest digest = MessageDigest.getInstance("BLAKE3", new Blake3Provider());
        int done = 0;
        for (String count : arguments) {
            for (; done < Integer.parseInt(count); done++) {
                message[0] = digest.digest(message)[0];
            }
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }
}
