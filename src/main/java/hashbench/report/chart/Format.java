package hashbench.report.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.commons.io.function.Uncheck;
import org.w3c.dom.Element;

/** The kinds of picture file. The same strokes make both. */
enum Format {
    /** Pixels, at twice the size for projectors. */
    PNG,
    /** Shapes for a paper, with text that can still be searched and edited. */
    SVG;

    private static final int SCALE = 2;

    byte[] draw(int width, int height, Consumer<Graphics2D> strokes) throws IOException, ParserConfigurationException {
        return this == PNG ? pixels(width, height, strokes) : shapes(width, height, strokes);
    }

    private static byte[] pixels(int width, int height, Consumer<Graphics2D> strokes) throws IOException {
        BufferedImage image = new BufferedImage(width * SCALE, height * SCALE, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(SCALE, SCALE);
        strokes.accept(graphics);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        encode(image, bytes);
        return bytes.toByteArray();
    }

    private static void encode(RenderedImage image, OutputStream target) throws IOException {
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(target)) {
            ImageIO.write(image, "png", out);
        }
    }

    private static byte[] shapes(int width, int height, Consumer<Graphics2D> strokes)
            throws IOException, ParserConfigurationException {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
        context.setComment(null);
        context.setPrecision(2);
        // A heat map stays pixels. Batik's own encoder would bring most of Batik into the jar.
        context.setImageHandler(new ImageHandlerBase64Encoder() {
            @Override
            public void encodeImage(RenderedImage image, OutputStream out) {
                Uncheck.run(() -> encode(image, out));
            }
        });
        SVGGraphics2D graphics = new SVGGraphics2D(context, false);
        strokes.accept(graphics);
        Element root = graphics.getRoot();
        root.setAttribute("width", Integer.toString(width));
        root.setAttribute("height", Integer.toString(height));
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, false);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
