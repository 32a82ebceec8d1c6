package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.function.IntUnaryOperator;

/** Draws heat maps side by side, pixel by pixel and on one scale of colours. */
record HeatPainter(Chart.HeatMaps chart) implements Canvas.Painter {
    private static final int LEFT = 60;
    private static final int TOP = 28;
    private static final int GAP = 30;
    private static final int SIDE = 280;
    private static final int KEY_STEPS = 100;
    private static final Font SMALL = Canvas.LABEL_FONT.deriveFont(14f);

    @Override
    public int height(Shape shape) {
        return (shape.isNarrow() ? chart.maps().size() : 1) * (TOP + SIDE + GAP) + 46;
    }

    @Override
    public void paint(Canvas canvas) {
        int left = LEFT;
        for (Chart.HeatMap map : chart.maps()) {
            int rows = map.shares().size();
            int columns = map.shares().get(0).size();
            BufferedImage image = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    image.setRGB(
                            column,
                            row,
                            colour((map.shares().get(row).get(column) - 0.5) / chart.reach())
                                    .getRGB());
                }
            }
            canvas.graphics().drawImage(image, left, TOP, SIDE, SIDE, null);
            canvas.write(map.label(), Canvas.LABEL_FONT, left, TOP / 2.0);
            canvas.write("Digest bit, 0 to " + (columns - 1), SMALL, left, TOP + SIDE + 14);
            if (left == LEFT) {
                canvas.titleBeside("Flipped message bit, first at the top", SMALL, LEFT - 16, TOP + SIDE / 2.0);
            }
            if (!canvas.shape().isNarrow()) {
                left += SIDE + GAP;
            } else if (!map.equals(chart.maps().get(chart.maps().size() - 1))) {
                canvas.graphics().translate(0, TOP + SIDE + GAP);
            }
        }
        key(canvas, chart.reach());
    }

    private static void key(Canvas canvas, double reach) {
        int top = TOP + SIDE + 40;
        int each = canvas.shape().isNarrow() ? 1 : 3;
        int left = canvas.shape().isNarrow() ? LEFT + 80 : LEFT + 130;
        for (int step = 0; step <= KEY_STEPS; step++) {
            canvas.graphics().setColor(colour(2.0 * step / KEY_STEPS - 1));
            canvas.graphics().fillRect(left + each * step, top, each, 16);
        }
        canvas.write(Numbers.round(0.5 - reach) + " or less", SMALL, left - 110, top + 8);
        canvas.write(Numbers.round(0.5 + reach) + " or more", SMALL, left + each * KEY_STEPS + 14, top + 8);
    }

    /** White at 0, and blue or orange at -1 or 1 and beyond. */
    private static Color colour(double place) {
        Color end = Palette.colour(place < 0 ? 0 : 3);
        // Few shades keep the PNG of a field of noise small.
        double strength = Math.round(8 * Math.min(1, Math.abs(place))) / 8.0;
        IntUnaryOperator mix = channel -> (int) Math.round(255 + (channel - 255) * strength);
        return new Color(mix.applyAsInt(end.getRed()), mix.applyAsInt(end.getGreen()), mix.applyAsInt(end.getBlue()));
    }
}
