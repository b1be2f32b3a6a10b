package org.sweepscope.views.configs;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.scripts.Launchers;
import org.sweepscope.model.scripts.ScriptLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/**
 * The files that say what a row without a readable recipe runs.
 *
 * @param places where to open each: the scripts, the model's settings, and each launcher at its start of the script
 * @param problem why no script is among them; empty if one is
 */
record RowScripts(List<Span> places, String problem) {
    static RowScripts of(LaunchScripts scripts, Row row) {
        ScriptLink link = scripts.link(row);
        Stream<Span> own = link.paths().stream()
                .flatMap(path -> scripts.source(path).stream())
                .map(Source::start);
        Stream<Span> settings =
                scripts.modelSettings(row).stream().map(part -> part.key().span());
        Stream<Span> launchers = scripts.launchers().starts(row).stream().map(Launchers.Start::command);
        return new RowScripts(
                Stream.of(own, settings, launchers).flatMap(part -> part).toList(),
                link.paths().isEmpty() ? "The row names no recipe, and " + link.obstacle() + "." : "");
    }

    static String name(Span place) {
        return SlashPaths.name(place.file());
    }
}
