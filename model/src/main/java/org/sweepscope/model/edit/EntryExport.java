package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Map;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** Entries as a master file of their own. */
public final class EntryExport {
    private EntryExport() {}

    /** The entry's own text, comments included; or, if that leans on anchors outside it, its values written out. */
    public static String yaml(Entry entry) {
        Span span = entry.span();
        Source source = span.source();
        String text = source.text().substring(source.lineStart(span.start()), source.lineEnd(span.end()))
                + source.lineBreak(span.start());
        YamlNode alone = ParsedFile.parse(entry.file(), text.getBytes(UTF_8)).root();
        if (alone.fields().size() == 1 && alone.get(entry.key()).sameValue(entry.node())) {
            return text;
        }
        YamlScalar key = new YamlScalar(entry.key(), entry.key(), entry.keySpan(), null);
        return BlockText.of(
                YamlMap.empty(span).withFields(Map.of(entry.key(), new YamlMap.Field(key, entry.node(), false))));
    }

    public static void write(Entry entry, Path file) {
        AtomicFiles.save(file, yaml(entry).getBytes(UTF_8));
    }
}
