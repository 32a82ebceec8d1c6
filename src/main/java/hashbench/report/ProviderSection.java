package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.View.Grid;
import hashbench.result.Axis;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.List;

/** The same algorithm from different libraries, side by side. */
final class ProviderSection {
    private ProviderSection() {}

    static Section of(Grid grid, Labels labels) {
        String where = labels.of(grid.where());
        List<Sample> contested = grid.rows().stream()
                .map(grid::along)
                .filter(rivals -> rivals.size() > 1)
                .flatMap(List::stream)
                .toList();
        List<Block> blocks = new ArrayList<>();
        blocks.add(RankingSection.bars(
                "provider",
                " by provider: " + where,
                contested,
                sample -> labels.of(sample.cell().only(List.of(Axis.ALGORITHM, Axis.PROVIDER))),
                labels));
        blocks.addAll(new GridBlocks(grid, labels).tables("MB/s, ± the 95% interval.", Entries::throughput));
        return new Section("Algorithm by provider: " + where, Prominence.PAGE, blocks);
    }
}
