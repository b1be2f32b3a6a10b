package org.sweepscope.model.analysis.rank;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/** A ranking in words, for the command, the chart and the report alike. */
public record RankWords(Ranking ranking) {
    /** Software moves fast enough that a month between two fronts may decide their order. */
    private static final int STALE_DAYS = 30;

    private static final double WIDE_PERCENT = 50;

    /** A target per token lets a point pass whose users mostly wait in a queue. */
    private static final double LONG_WAIT_MS = 10_000;

    private static final List<Metric> WAITS = List.of(Metrics.byId("median_ttft"), Metrics.byId("mean_ttft"));

    public static String inSentence(Metric metric) {
        return uncapitalised(metric.label());
    }

    public static String inSentence(Limit limit) {
        return uncapitalised(limit.describe());
    }

    private static String uncapitalised(String text) {
        return text.matches("[A-Z][a-z].*") ? text.substring(0, 1).toLowerCase(Locale.ROOT) + text.substring(1) : text;
    }

    /** The answer, and then each reason to doubt it. */
    public List<String> conclusion() {
        String start = "At " + inSentence(ranking.goal()) + ", ";
        if (ranking.placings().isEmpty()) {
            return List.of(start + "nothing can be ranked"
                    + (ranking.unranked().isEmpty() ? ", as no point passes the filters." : ": " + unranked() + "."));
        }
        List<String> sentences = new ArrayList<>();
        for (Placing best : ranking.leaders()) {
            String value = value(best, y().format(best.value()));
            if (best.lead() == null) {
                sentences.add(
                        start + "the " + inSentence(y()) + " of " + best.group().title() + " is " + value + ".");
                sentences.add("No other front can be ranked against it.");
            } else {
                sentences.add(start + best.group().title() + " has the "
                        + (y().better() == Direction.LOWER ? "lowest " : "highest ") + inSentence(y()) + ": " + value
                        + ".");
            }
            sentences.addAll(trust(best));
            sentences.addAll(fleets(best));
        }
        return sentences;
    }

    private List<String> trust(Placing best) {
        List<String> sentences = new ArrayList<>();
        Placing.Lead lead = best.lead();
        if (lead != null) {
            sentences.add("That is " + difference(lead) + " than " + lead.next().title() + ", "
                    + lead.noise().describe() + ".");
            if (lead.restsOnInterpolation()) {
                sentences.add("The order rests on the interpolation: the measured points around the target allow"
                        + " either.");
            }
            Placing next = ranking.placings().get(ranking.placings().indexOf(best) + 1);
            if (next.at().kind() == TargetValue.Kind.CLAMPED) {
                sentences.add("The front of " + next.group().title()
                        + " ends before the target, so a point that was not measured may do better.");
            }
            best.date()
                    .ifPresent(own -> next.date().ifPresent(other -> {
                        long days = ChronoUnit.DAYS.between(other, own);
                        if (Math.abs(days) > STALE_DAYS) {
                            sentences.add("The points of " + next.group().title() + " are " + Math.abs(days) + " days "
                                    + (days > 0 ? "older." : "newer."));
                        }
                    }));
        }
        if (best.widthPercent() > WIDE_PERCENT) {
            sentences.add("The value is interpolated over a wide gap, " + basis(best) + ".");
        }
        Placing.Flip flip = best.flip();
        if (flip != null) {
            sentences.add(flip.rival().title() + " is cheaper once " + Facet.GPU.label(flip.gpu()) + " costs more than "
                    + price(flip.price()) + " an hour; the table has " + price(flip.now()) + ".");
        }
        longWait(best)
                .ifPresent(wait -> sentences.add(
                        "Its best measured point has a " + wait + "; a limit on TTFT leaves such points out."));
        return sentences;
    }

    private List<String> fleets(Placing best) {
        Integer users = ranking.users();
        Fleet fleet = best.fleet();
        if (users == null) {
            return List.of();
        }
        if (fleet == null) {
            return List.of("Its point was measured at a request rate, which gives no number of users.");
        }
        List<String> sentences = new ArrayList<>(
                List.of("For " + Words.count(users, "user") + " it takes " + fleet.size() + ", " + fleet.bill() + "."));
        ranking.placings().stream()
                .filter(rival ->
                        Objects.equals(rival.group().dataset(), best.group().dataset()))
                .min(Comparator.comparingDouble(RankWords::monthly))
                .filter(cheapest -> monthly(cheapest) < monthly(best))
                .ifPresent(cheapest -> sentences.add("Of measured deployments, "
                        + cheapest.group().title() + " makes the cheapest fleet: "
                        + Objects.requireNonNull(cheapest.fleet()).bill() + "."));
        return sentences;
    }

    private static double monthly(Placing placing) {
        return Optional.ofNullable(placing.fleet()).map(Fleet::dollarsPerMonth).orElse(Double.POSITIVE_INFINITY);
    }

    /** "1,204", or "≥ 1,204" where the whole front beats the target. Dollars keep their sign. */
    public String value(Placing placing) {
        return value(placing, number(placing.value()));
    }

    private String value(Placing placing, String number) {
        return placing.at().kind() == TargetValue.Kind.CLAMPED
                ? Limit.noWorseThan(y(), 0).relation().sign() + " " + number
                : number;
    }

    private String number(double value) {
        return Metrics.isCost(y()) ? y().format(value) : y().number(value);
    }

    /** "Dynamo SGLang · FP4 · MTP · P 1×TP4 / D 2×TP8 · 20 GPUs · concurrency 64". */
    public String configuration(Placing placing) {
        Point point = placing.winner().point();
        boolean layoutCountsGpus = point.deployment().topology() instanceof Topology.UnknownSplit;
        return Stream.concat(
                        Stream.of(
                                        Facet.GPU,
                                        Facet.FRAMEWORK,
                                        Facet.PRECISION,
                                        Facet.SPEC,
                                        Facet.OFFLOAD,
                                        Facet.VARIANT,
                                        Facet.LAYOUT,
                                        Facet.GPUS)
                                .filter(facet -> !placing.group().values().containsKey(facet)
                                        && !facet.of(point).equals("none"))
                                .filter(facet -> facet != Facet.GPUS || !layoutCountsGpus)
                                .map(facet -> facet.labelOf(point)),
                        Stream.concat(Stream.of("conc. " + point.conc()), longWait(placing).stream()))
                .collect(Collectors.joining(" · "));
    }

    private static Optional<String> longWait(Placing placing) {
        Point point = placing.winner().point();
        return WAITS.stream()
                .filter(metric -> metric.of(point).isPresent())
                .findFirst()
                .filter(metric -> metric.of(point).orElseThrow() > LONG_WAIT_MS)
                .map(metric -> inSentence(metric) + " of "
                        + Names.number(metric.of(point).orElseThrow() / 1000) + " s");
    }

    /** Where the value comes from: "between 980 and 1,410". */
    public String basis(Placing placing) {
        return switch (placing.at().kind()) {
            case INTERPOLATED ->
                "between " + number(placing.between().getMin()) + " and "
                        + number(placing.between().getMax());
            case CLAMPED ->
                "measured at "
                        + ranking.analysis().axes().x().format(placing.winner().x());
            default -> "measured on the target";
        };
    }

    public String date(Placing placing) {
        return placing.date().map(LocalDate::toString).orElse("no date");
    }

    /** "105 days older" than the newest of the ranking; empty where that is too little to matter. */
    public String staleness(Placing placing) {
        long days = ranking.daysBehind(placing).orElse(0L);
        return days > STALE_DAYS ? days + " days older" : "";
    }

    /** "12.5% lower, beyond noise"; empty for the last. */
    public String lead(Placing placing) {
        Placing.Lead lead = placing.lead();
        return lead == null ? "" : difference(lead) + ", " + lead.noise().words();
    }

    /** "flips above $1.94/h (now $1.73)"; empty where no price changes the order. */
    public String flip(Placing placing) {
        Placing.Flip flip = placing.flip();
        return flip == null ? "" : "flips above " + price(flip.price()) + "/h (now " + price(flip.now()) + ")";
    }

    private String difference(Placing.Lead lead) {
        return String.format(
                Locale.ROOT,
                "%,.1f%% %s",
                Math.abs(lead.percent()),
                y().better() == Direction.LOWER ? "lower" : "higher");
    }

    private static String price(double dollars) {
        return String.format(Locale.ROOT, "$%,.2f", dollars);
    }

    private String unranked() {
        return Words.few(ranking.unranked().stream().map(Unranked::describe).toList(), 3, "group", "groups");
    }

    /** How the fleets were sized; empty where there are none. */
    public Optional<String> fleetMethod() {
        Prices prices = ranking.analysis().view().prices();
        return Optional.ofNullable(ranking.users())
                .map(users -> "A fleet is whole copies of the best measured deployment, each serving its concurrency,"
                        + " with no spare capacity. A month is " + Fleet.HOURS_PER_MONTH + " hours"
                        + (Metrics.isCost(y())
                                ? "."
                                : " at the prices of " + prices.date() + " ("
                                        + prices.tier().title() + ")."));
    }

    private Metric y() {
        return ranking.analysis().axes().y();
    }
}
