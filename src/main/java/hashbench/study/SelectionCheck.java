package hashbench.study;

import hashbench.result.Key;
import hashbench.result.StudyPart;
import hashbench.study.Criterion.Case;
import hashbench.study.yaml.Place;
import java.util.List;
import java.util.Optional;

/** Refuses a study whose claims or views select cells that its plan does not measure. */
record SelectionCheck(Study study, List<Key> cells, int cores) {
    void check() {

        for (Exhibit exhibit : study.exhibits()) {
            checkSelects(exhibit.cells(), exhibit.place());
        }
        for (Claim claim : study.claims()) {
            claim.criterion()
                    .filter(criterion -> cores > 1 || !criterion.need().equals(Optional.of(Need.TWO_CORES)))
                    .ifPresent(criterion -> checkCriterion(claim, criterion));
        }
    }

    private void checkCriterion(Claim claim, Criterion criterion) {
        checkSelects(criterion.of(), claim.place());
        criterion.over().ifPresent(over -> checkSelects(over, claim.place()));
        List<Case> cases = criterion.cases(cells, cores);
        if (cases.isEmpty()) {
            throw claim.place()
                    .refusal(
                            "no cell of `over:` is like a cell of `of:` on the axes that it leaves out. Name every axis on which they differ.");
        }
        for (Part part : study.parts()) {
            if (part.timed() != criterion.quantity().timed()
                    && cases.stream()
                            .anyMatch(one -> one.of().get(StudyPart.AXIS).equals(part.name()))) {
                throw claim.place()
                        .refusal("this selects cells of the part " + part.name() + ", which does not measure "
                                + criterion.quantity().id() + ". Name the right part in `of:`.");
            }
        }
    }

    /** Every single value must count, or a typo in a list would quietly make a claim smaller. */
    private void checkSelects(Selector selector, Place place) {
        selector.values()
                .forEach((axis, values) -> values.forEach(value -> {
                    Selector one = selector.with(axis, value);
                    if (cells.stream().noneMatch(cell -> one.matches(cell, cores))) {
                        throw place.refusal(
                                "no part measures a cell with " + one + ". Correct it, or add the cell to a part.");
                    }
                }));
    }
}
