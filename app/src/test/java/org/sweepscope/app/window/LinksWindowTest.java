package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinksWindowTest extends WindowTest {
    @Test
    void leadsFromARowToItsPointItsAdviceAndBack() throws Exception {
        start(null);
        click("#welcome-sample");
        assertThat(text("#notices")).contains("Wrong label in 8 points");

        click("#nav-configs");
        click("#row-point-192");
        assertThat(text("#inspector"))
                .contains("GB300 2P1D", "Wrong label", "kimik3-fp4-gb300-dynamo-sglang-agentic-disagg", "Row 2");
        assertThat(text("#point-signs")).contains("No sign in what could be checked");
        assertThat(text("#latency-table")).contains("TTFT", "p90", "13.0 ms");
        assertThat(text("#advice-row-2-448")).contains("Add 4P1D at 448");
        assertThat(text("#pin-add-0-24")).contains("estimate");

        click("#pin-add-0-24");
        assertThat(text("#advice")).contains("lists 24, never measured");
        click("#edit-row");
        click("#advice-drop-0-48");
        assertThat(changedLines("#draft-diff")).contains("+ - conc-list: [4, 8, 16, 24, 32, 64]");

        click("#nav-configs");
        assertThat(text("#row-points")).contains("c64", "Measured but not listed: 48");
        click("#nav-explore");
        click("#open-row");
        assertThat(text("#recipe-text")).contains("override_2p1d");

        click("#show-history");
        assertThat(text("#entry-history")).contains("2026-10-01", "max-running-requests", "256", "512");

        click("#nav-explore");
        click("#point-finding");
        click("#apply-fix");
        click("#nav-explore");
        assertThat(text("#inspector")).contains("Wrong label", "Likely", "before they were corrected");
        click("#open-row");
        assertThat(text("#past-row")).contains("as it was when the point was measured", "Row 2");
        assertThat(text("#past-row")).contains("decode dp-attn is false");
    }
}
