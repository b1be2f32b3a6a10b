package org.sweepscope.model.check;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.SrtSlurmClone;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.Span;

/** What a rule makes of one subject. */
public final class Verdict {
    /** Weakest first: of several parts' outcomes, the strongest is the subject's. */
    enum Outcome {
        NOT_APPLICABLE,
        AGREE,
        UNKNOWN,
        DISAGREE
    }

    public static final Verdict AGREE = new Verdict(Outcome.AGREE, "", List.of(), null, null, List.of());
    /** There is nothing to compare, so the subject is not counted. */
    public static final Verdict NOT_APPLICABLE =
            new Verdict(Outcome.NOT_APPLICABLE, "", List.of(), null, null, List.of());

    final Outcome outcome;
    final String message;
    final List<Span> places;
    /** Null for the rule's usual one. */
    final @Nullable Severity severity;

    final @Nullable Fix fix;

    /** What Sweepscope does not know about the subject. It is said whatever the outcome of the other parts. */
    final List<String> unknownFeatures;

    private Verdict(
            Outcome outcome,
            String message,
            List<Span> places,
            @Nullable Severity severity,
            @Nullable Fix fix,
            List<String> unknownFeatures) {
        this.unknownFeatures = unknownFeatures;
        this.fix = fix;
        this.outcome = outcome;
        this.message = message;
        this.places = places;
        this.severity = severity;
    }

    /** {@code evidence} is whole sentences, which a sign-off quotes. */
    public static Verdict agree(String evidence) {
        return new Verdict(Outcome.AGREE, evidence, List.of(), null, null, List.of());
    }

    /** {@code reason} completes "cannot judge, because…". */
    public static Verdict unknown(String reason) {
        return new Verdict(Outcome.UNKNOWN, reason, List.of(), null, null, List.of());
    }

    /** Unknown for want of a feature, which completes "Sweepscope does not know…". Every report names it. */
    public static Verdict notChecked(String feature) {
        return new Verdict(
                Outcome.UNKNOWN, "Sweepscope does not know " + feature, List.of(), null, null, List.of(feature));
    }

    public static Verdict disagree(String message, Span place, Span... more) {
        return new Verdict(
                Outcome.DISAGREE,
                message,
                Stream.concat(Stream.of(place), Stream.of(more)).distinct().toList(),
                null,
                null,
                List.of());
    }

    /** A malformed value makes its subject unknown and leaves the others alone. */
    public static Verdict attempt(Supplier<Verdict> judge) {
        try {
            return judge.get();
        } catch (UnreadableValue e) {
            return e.feature().map(Verdict::notChecked).orElseGet(() -> unknown(e.problem()));
        }
    }

    /** One verdict for all parts of a subject. */
    public static <T> Verdict all(Collection<T> parts, Function<T, Verdict> judge) {
        Verdict result = NOT_APPLICABLE;
        for (T part : parts) {
            result = result.and(attempt(() -> judge.apply(part)));
        }
        return result;
    }

    public Verdict as(Severity other) {
        return new Verdict(outcome, message, places, other, fix, unknownFeatures);
    }

    public Verdict fixedBy(Fix.Step... steps) {
        return new Verdict(outcome, message, places, severity, Fix.of(steps), unknownFeatures);
    }

    public Verdict and(Verdict other) {
        if (outcome == Outcome.AGREE && other.outcome == Outcome.AGREE && !message.contains(other.message)) {
            return agree((message + " " + other.message).strip());
        }
        List<String> unknown = other.unknownFeatures.isEmpty()
                ? unknownFeatures
                : Stream.concat(unknownFeatures.stream(), other.unknownFeatures.stream())
                        .distinct()
                        .toList();
        if (outcome != Outcome.DISAGREE || other.outcome != Outcome.DISAGREE) {
            Verdict stronger = other.outcome.compareTo(outcome) > 0 ? other : this;
            return unknown.isEmpty()
                    ? stronger
                    : new Verdict(
                            stronger.outcome,
                            stronger.message,
                            stronger.places,
                            stronger.severity,
                            stronger.fix,
                            unknown);
        }
        return new Verdict(
                outcome,
                message.contains(other.message) ? message : message + " " + other.message,
                Stream.concat(places.stream(), other.places.stream()).distinct().toList(),
                severity == null || other.severity == null ? null : Collections.min(List.of(severity, other.severity)),
                fix == null || other.fix == null ? null : fix.and(other.fix),
                unknown);
    }

    public Verdict withoutFix() {
        return new Verdict(outcome, message, places, severity, null, unknownFeatures);
    }

    /** For a recipe from a clone of srt-slurm, which may not be the revision that is launched. */
    public Verdict advisory(Severity usual) {
        return advisory(usual, SrtSlurmClone.ANY_REVISION);
    }

    /** A finding in a borrowed recipe has no fix, and is at most a warning if another revision may be launched. */
    public Verdict about(RecipeLink.Resolved link, Severity usual) {
        if (!link.doubt().isEmpty()) {
            return advisory(usual, link.doubt());
        }
        return link.borrowed() ? withoutFix() : this;
    }

    private Verdict advisory(Severity usual, String doubt) {
        return outcome != Outcome.DISAGREE
                ? this
                : new Verdict(
                        outcome,
                        message + " (Judged from the srt-slurm clone, but " + doubt + ".)",
                        places,
                        Objects.requireNonNullElse(severity, usual).atMost(Severity.WARNING),
                        null,
                        unknownFeatures);
    }
}
