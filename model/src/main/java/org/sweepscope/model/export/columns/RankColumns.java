package org.sweepscope.model.export.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.rank.Fleet;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.analysis.rank.Unranked;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.link.Links;

/** Rankings as a table: a row for each placing, and one for each group that has none. */
public final class RankColumns {
    private record Line(
            Ranking ranking,
            Group group,
            @Nullable Placing placing,
            @Nullable Unranked unranked) {
        <T> @Nullable T of(Function<Placing, @Nullable T> part) {
            return placing == null ? null : part.apply(placing);
        }

        Optional<Placing.Lead> lead() {
            return Optional.ofNullable(of(Placing::lead));
        }

        Optional<Placing.Flip> flip() {
            return Optional.ofNullable(of(Placing::flip));
        }

        Optional<Fleet> fleet() {
            return Optional.ofNullable(of(Placing::fleet));
        }

        View view() {
            return ranking.analysis().view();
        }

        Axes axes() {
            return ranking.analysis().axes();
        }
    }

    private RankColumns() {}

    public static Table table(List<Ranking> rankings, Links links) {
        List<Line> lines = new ArrayList<>();
        for (Ranking ranking : rankings) {
            ranking.placings().forEach(each -> lines.add(new Line(ranking, each.group(), each, null)));
            ranking.unranked().forEach(each -> lines.add(new Line(ranking, each.group(), null, each)));
        }
        PointColumns<Line> columns = new PointColumns<Line>(
                        links, line -> line.of(placing -> placing.winner().point()))
                .text("model", line -> line.view().benchmark().model())
                .text("workload", line -> line.view().benchmark().workload().id())
                .add("rank", Table.Type.INTEGER, line -> line.of(Placing::rank))
                .text("front", line -> line.group().title())
                .text("x_metric", line -> line.axes().x().id())
                .number("target", line -> line.ranking().target())
                .text("x_unit", line -> line.axes().x().unit())
                .text("y_metric", line -> line.axes().y().id())
                .number("value", line -> line.of(Placing::value))
                .text("y_unit", line -> line.axes().y().unit())
                .text("kind", line -> line.of(placing -> placing.at().kind().id()))
                .text(
                        "not_ranked",
                        line -> line.unranked() == null ? null : line.unranked().reason())
                .number("low", line -> line.of(placing -> placing.between().getMin()))
                .number("high", line -> line.of(placing -> placing.between().getMax()))
                .number(
                        "percent_over_next",
                        line -> line.lead().map(Placing.Lead::percent).orElse(null))
                .add("within_noise_of_next", Table.Type.BOOLEAN, line -> line.of(Placing::withinNoiseOfNext))
                .number(
                        "flip_price",
                        line -> line.flip().map(Placing.Flip::price).orElse(null))
                .text(
                        "flip_rival",
                        line -> line.flip().map(flip -> flip.rival().title()).orElse(null))
                .number(
                        "measured_x",
                        line -> line.of(placing -> placing.winner().x()))
                .number(
                        "measured_y",
                        line -> line.of(placing -> placing.winner().y()))
                .prefixed("measured_", "gpu", "framework", "precision", "spec", "layout", "gpus", "conc", "date")
                .prefixed("measured_", "config_key", "doubt");
        if (rankings.stream().anyMatch(ranking -> ranking.users() != null)) {
            columns.add("users", Table.Type.INTEGER, line -> line.ranking().users())
                    .number(
                            "replicas",
                            line -> line.fleet()
                                    .map(fleet -> (double) fleet.replicas())
                                    .orElse(null))
                    .number(
                            "fleet_gpus",
                            line -> line.fleet()
                                    .map(fleet -> (double) fleet.gpus())
                                    .orElse(null))
                    .number(
                            "megawatts",
                            line -> line.fleet().map(Fleet::megawatts).orElse(null))
                    .number(
                            "dollars_per_month",
                            line -> line.fleet().map(Fleet::dollarsPerMonth).orElse(null));
        }
        rankings.stream()
                .filter(ranking ->
                        ranking.users() != null || ranking.analysis().view().usesPrices())
                .findFirst()
                .ifPresent(priced -> columns.prices(priced.analysis().view().prices()));
        return columns.table(lines);
    }
}
