package org.sweepscope.model.engine;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.YamlNode;

/**
 * How a role drafts tokens. A text that the recipe does not set is empty.
 *
 * @param method in lower case
 * @param draftLength the tokens drafted per step, which is the K of a golden curve; null when not stated
 * @param adaptive verification adapts by itself, so no acceptance length is forced
 */
public record Speculation(
        Reading<String> method,
        @Nullable Reading<Integer> draftLength,
        String draftModel,
        String draftSample,
        String verify,
        String draftKvCacheType,
        boolean adaptive) {

    static Speculation of(
            Reading<String> method,
            YamlNode length,
            int surplus,
            String draftModel,
            String draftSample,
            String verify) {
        Reading<Integer> drafts = length.asInt().isEmpty()
                ? null
                : new Reading<>(
                        length.asInt().getAsInt() - surplus,
                        length.span(),
                        Words.count(length.asInt().getAsInt() - surplus, "draft token"));
        return new Speculation(
                method.as(method.value().toLowerCase(Locale.ROOT)), drafts, draftModel, draftSample, verify, "", false);
    }

    /** Throws {@link UnreadableValue} when the recipe does not state it. */
    public Reading<Integer> requireDraftLength() {
        if (draftLength == null) {
            throw new UnreadableValue(method.place(), "the recipe states no draft length");
        }
        return draftLength;
    }

    Speculation with(String kvCacheType, boolean adapts) {
        return new Speculation(method, draftLength, draftModel, draftSample, verify, kvCacheType, adapts);
    }
}
