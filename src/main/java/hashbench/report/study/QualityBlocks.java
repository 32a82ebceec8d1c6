package hashbench.report.study;

import hashbench.quality.Check;
import hashbench.quality.Checked;
import hashbench.report.document.Chart;
import hashbench.report.document.Document.Block;
import hashbench.report.document.Numbers;
import hashbench.report.document.Table;
import hashbench.result.Axis;
import hashbench.result.Tally;
import hashbench.study.ClaimVerdict;
import hashbench.support.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One hash's checks as a table, and its heat maps. It has a tally for each kind of message. */
record QualityBlocks(String name, List<Tally> tallies, List<Checked> checks) {
    List<Block> blocks() {
        Tally first = tallies.get(0);

        // Each row has one check, on every kind of message.
        List<List<Checked>> rows = Arrays.stream(Check.values())
                .map(check -> checks.stream()
                        .filter(checked -> checked.check() == check)
                        .toList())
                .toList();
        Table.Builder<List<Checked>> table = Table.over(rows)
                .text("Check", row -> title(row.get(0).check(), first))
                .verdicts(
                        row -> (row.stream().anyMatch(Checked::failed) ? ClaimVerdict.FAILS : ClaimVerdict.HOLDS).id());
        for (int i = 0; i < tallies.size(); i++) {
            int index = i;
            table.numbers(
                    Words.capitalised(tallies.get(i).cell().get(Axis.PAYLOAD)),
                    row -> figure(row.get(index), row.get(index).value())
                            + (row.get(index).failed() ? " !" : ""));
        }
        table.numbers("Ideal", row -> figure(row.get(0), row.get(0).ideal().typical()));
        table.numbers(
                "Chance allows",
                row -> figure(row.get(0), row.get(0).ideal().low()) + " to "
                        + figure(row.get(0), row.get(0).ideal().high()));
        return List.of(table.build(), heatMaps());
    }

    private static String title(Check check, Tally tally) {
        return switch (check) {
            case FRONT_COLLISIONS, BACK_COLLISIONS -> check.title() + ", " + tally.truncatedBits() + " bits";
            case COLLISIONS -> check.title() + ", all " + tally.bits() + " bits";
            default -> check.title();
        };
    }

    /** With as many decimals as show where in the allowed range it lies. */
    private static String figure(Checked checked, double value) {
        if (checked.check().unit().equals(Check.COLLISIONS.unit())) {
            return value > 0 && value < 0.01 ? String.format(Locale.ROOT, "%.0e", value) : Numbers.tick(value);
        }
        int decimals = 1
                + (int) Math.ceil(
                        -Math.log10(checked.ideal().high() - checked.ideal().low()));
        return value >= 1000
                ? Numbers.round(value)
                : String.format(Locale.ROOT, "%." + Math.max(3, decimals) + "f", value);
    }

    private Chart heatMaps() {
        double reach = checks.stream()
                .filter(checked -> checked.check() == Check.STRICT_AVALANCHE)
                .findFirst()
                .orElseThrow()
                .ideal()
                .high();
        List<Chart.HeatMap> maps = tallies.stream()
                .map(tally -> new Chart.HeatMap(
                        Words.capitalised(tally.cell().get(Axis.PAYLOAD)) + " messages",
                        tally.flips().stream()
                                .map(row -> row.stream()
                                        .map(count -> (double) count / tally.flipTrials())
                                        .toList())
                                .toList()))
                .toList();
        return new Chart.HeatMaps(
                "avalanche",
                "Strict avalanche: " + name,
                "How often each digest bit flips with each message bit, in "
                        + tallies.get(0).flipTrials()
                        + " messages. An ideal hash gives pale noise around 0.5. Full colour is the most that chance allows.",
                maps,
                reach);
    }
}
