package hashbench.report.chart;

import java.awt.Graphics2D;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.w3c.dom.Element;

/** Shapes for a paper, with text that can still be searched and edited. */
final class SvgSurface implements Surface {

    private final SVGGraphics2D graphics;
    private final int width;
    private final int height;

    SvgSurface(int width, int height) throws IOException {
        try {
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            context.setComment(null);
            context.setPrecision(2);
            context.setImageHandler(new HeatMapEncoder());
            this.graphics = new SVGGraphics2D(context, false);
        } catch (ParserConfigurationException e) {
            throw new IOException(e);
        }
        this.width = width;
        this.height = height;
    }

    @Override
    public Graphics2D graphics() {
        return graphics;
    }

    @Override
    public byte[] finish() throws IOException {
        Element root = graphics.getRoot();
        root.setAttribute("width", Integer.toString(width));
        root.setAttribute("height", Integer.toString(height));
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, false);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A heat map stays pixels. Batik's own encoder would bring most of Batik into the jar. */
    private static final class HeatMapEncoder extends ImageHandlerBase64Encoder {
        @Override
        public void encodeImage(RenderedImage image, OutputStream out) throws SVGGraphics2DIOException {
            try {
                PngSurface.encode(image, out);
            } catch (IOException e) {
                throw new SVGGraphics2DIOException(e);
            }
        }
    }
}
