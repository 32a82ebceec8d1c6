package hashbench.report.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels, at twice the size for projectors. */
final class PngSurface implements Surface {

    private static final int SCALE = 2;

    private final BufferedImage image;
    private final Graphics2D graphics;

    PngSurface(int width, int height) {
        image = new BufferedImage(width * SCALE, height * SCALE, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.scale(SCALE, SCALE);
    }

    @Override
    public Graphics2D graphics() {
        return graphics;
    }

    @Override
    public byte[] finish() throws IOException {
        graphics.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        encode(image, bytes);
        return bytes.toByteArray();
    }

    static void encode(RenderedImage image, OutputStream target) throws IOException {
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(target)) {
            ImageIO.write(image, "png", out);
        }
    }
}
