package hashbench.report.study;

import hashbench.quality.Checked;
import hashbench.quality.Ideal;
import hashbench.report.export.Csv;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.study.ClaimVerdict;
import hashbench.study.Criterion;
import java.util.ArrayList;
import java.util.List;

/** The rows of {@code verdicts.csv} for claims and quality checks. */
final class VerdictRows {
    static final List<String> HEADING =
            List.of("id,verdict,value,low,high,unit,lower-bound,upper-bound,expected,prediction,study,source,note"
                    .split(",", -1));

    private VerdictRows() {}

    static List<String> of(ClaimText text, String source) {
        List<String> row = new ArrayList<>(List.of(text.claim().id(), text.verdict()));
        row.addAll(text.judgement()
                .evidence()
                .map(evidence -> Csv.fields(evidence.estimate()))
                .orElse(List.of("", "", "")));
        row.addAll(text.claim()
                .criterion()
                .map(Criterion::bounds)
                .map(bounds -> List.of(
                        text.plainUnit(),
                        Csv.number(bounds.low()),
                        Csv.number(bounds.high()),
                        bounds.about().map(Csv::number).orElse("")))
                .orElse(List.of("", "", "", "")));
        row.addAll(List.of(
                text.prediction().map(Csv::number).orElse(""),
                text.attempt().study().id(),
                source,
                text.remarks()));
        return row;
    }

    /** {@code shared} is whether several libraries have its algorithm. */
    static List<String> of(Checked checked, boolean shared, String source) {
        Key cell = checked.cell();
        Ideal ideal = checked.ideal();
        String id = String.join(
                "/",
                cell.get(Axis.ALGORITHM) + (shared ? "@" + cell.get(Axis.PROVIDER) : ""),
                cell.get(Axis.SIZE),
                cell.get(Axis.PAYLOAD),
                checked.check().id());
        List<String> row = new ArrayList<>(List.of(
                id,
                (checked.failed() ? ClaimVerdict.FAILS : ClaimVerdict.HOLDS).id(),
                Csv.number(checked.value()),
                "",
                "",
                checked.check().unit()));
        row.addAll(List.of(
                Csv.number(ideal.low()), Csv.number(ideal.high()), Csv.number(ideal.typical()), "", "", source, ""));
        return row;
    }
}
