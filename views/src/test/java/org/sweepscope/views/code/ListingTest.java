package org.sweepscope.views.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.check.Severity;
import org.sweepscope.views.code.Listing.Line;
import org.sweepscope.views.code.Listing.Mark;
import org.sweepscope.views.code.Listing.Tint;

class ListingTest {
    private static Line line(Tint tint, Mark... marks) {
        return new Line("", "tp: 8", tint, List.of(marks), null);
    }

    @Test
    void theMarkToRevealBelongsToTheSelectedRow() {
        Mark mark = new Mark(4, 5, Severity.ERROR);
        Line ofAnotherRow = line(Tint.NONE, mark);

        assertThat(new Listing("", List.of(ofAnotherRow, line(Tint.SELECTED), line(Tint.SELECTED, mark)), 1)
                        .markedAtFocus())
                .hasValue(2);
        assertThat(new Listing("", List.of(line(Tint.SELECTED), ofAnotherRow), 0).markedAtFocus())
                .isEmpty();
        assertThat(Listing.EMPTY.markedAtFocus()).isEmpty();
    }
}
