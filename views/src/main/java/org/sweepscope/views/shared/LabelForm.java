package org.sweepscope.views.shared;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Preview;

/**
 * A question about labels, with a preview of each answer.
 *
 * @param keys the labels offered
 * @param scopes what the answer may apply to; one scope is no choice
 * @param action labels the button that says yes
 */
public record LabelForm(String title, String advice, String action, List<String> keys, List<Scope> scopes) {
    /**
     * What an answer applies to.
     *
     * @param current by label, what holds while its field is empty
     * @param preview throws {@link SweepscopeException} for labels that cannot be used
     * @param original what restoring brings back; empty where there is nothing to restore
     */
    public record Scope(
            String title, Map<String, String> current, Function<Labels, List<Line>> preview, String original) {}

    /** One file or point. */
    public record Line(String source, Preview preview) {}

    /** {@code scope} is an index into {@link #scopes}. */
    public record Answer(int scope, Labels labels, boolean restore) {}
}
