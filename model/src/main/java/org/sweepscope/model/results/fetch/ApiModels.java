package org.sweepscope.model.results.fetch;

import java.util.List;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.upstream.UpstreamFacts.KnownModel;

/** The display names by which the API wants to be asked for a model. */
public final class ApiModels {
    private static final List<KnownModel> KNOWN = UpstreamFacts.models().stream()
            .filter(model -> !model.api().isEmpty())
            .toList();

    private ApiModels() {}

    public static List<String> names() {
        return KNOWN.stream().map(KnownModel::api).distinct().toList();
    }

    /** The name for a key or a name in any case. Anything else is taken as the name of a newer model. */
    static String name(String given) {
        String text = given.strip();
        return KNOWN.stream()
                .filter(model ->
                        model.api().equalsIgnoreCase(text) || model.key().equals(ModelKeys.ofPrefix(text)))
                .map(KnownModel::api)
                .findFirst()
                .orElse(text);
    }
}
