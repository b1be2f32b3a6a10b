package org.sweepscope.model.engine;

import org.sweepscope.model.yaml.Span;

/**
 * A fact about what runs, with the arguments that it was read from.
 *
 * @param evidence as it reads after "the recipe runs": {@code attn-dp-size 2}, or {@code without enable-dp-attention}
 */
public record Reading<T>(T value, Span place, String evidence) {
    public <U> Reading<U> as(U derived) {
        return new Reading<>(derived, place, evidence);
    }

    /** A fact that rests on both readings. It is placed at this one. */
    public <U> Reading<U> with(Reading<?> other, U derived) {
        return new Reading<>(derived, place, evidence + " and " + other.evidence);
    }

    static Reading<Integer> product(Reading<Integer> first, Reading<Integer> second) {
        return second.value <= 1 ? first : first.value == 1 ? second : first.with(second, first.value * second.value);
    }
}
