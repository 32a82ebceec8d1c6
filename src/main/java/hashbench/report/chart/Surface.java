package hashbench.report.chart;

import java.awt.Graphics2D;
import java.io.IOException;

/** What a {@link Canvas} paints on. The same strokes make both kinds of file. */
interface Surface {

    /** Makes an empty one. */
    interface Maker {
        Surface of(int width, int height) throws IOException;
    }

    Graphics2D graphics();

    /** The file. Nothing can be painted afterwards. */
    byte[] finish() throws IOException;
}
