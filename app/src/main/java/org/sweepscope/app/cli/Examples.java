package org.sweepscope.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The examples under each command's help. They are in {@code examples.txt}: a heading per command, then its lines. */
final class Examples {
    private Examples() {}

    static void addTo(CommandLine root) {
        Map<String, List<String>> all = read();
        Stream.concat(Stream.of(root), root.getSubcommands().values().stream()).forEach(command -> {
            String text = all.getOrDefault(command.getCommandName(), List.of()).stream()
                    .map(line -> "  " + line + System.lineSeparator())
                    .collect(Collectors.joining());
            // As a footer it would be wrapped, and could no longer be pasted.
            command.getCommandSpec()
                    .usageMessage()
                    .footerHeading("%nExamples:%n")
                    .sectionMap()
                    .put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER, help -> text);
        });
    }

    static Map<String, List<String>> read() {
        Map<String, List<String>> all = new LinkedHashMap<>();
        try (InputStream in = Objects.requireNonNull(Examples.class.getResourceAsStream("examples.txt"))) {
            List<String> lines = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("[")) {
                    lines = new ArrayList<>();
                    all.put(line.substring(1, line.length() - 1), lines);
                } else if (!line.isBlank()) {
                    lines.add(line);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all;
    }
}
