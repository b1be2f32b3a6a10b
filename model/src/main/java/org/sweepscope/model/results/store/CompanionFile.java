package org.sweepscope.model.results.store;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.security.DigestInputStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.sweepscope.model.results.detail.JobFiles;
import org.sweepscope.model.results.detail.Recording;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.shapes.ServerCommand;

/** A server's log or command, or a file of measurements over time, as it was read. */
record CompanionFile(UUID hash, Recording recording, List<Setting> settings) {
    /** {@code role} is empty unless the server is a prefill or a decode server. */
    record Setting(String role, String name, String value) {}

    private static final Pattern ROLE = Pattern.compile("prefill|decode");
    private static final Recording NOTHING = new Recording(Recording.TimeBasis.UTC, List.of(), Optional.empty());

    /** The name is without its folders. */
    static boolean isOne(String name) {
        return JobFiles.kindOf(name).isPresent() || ServerCommand.mayBeIn(name);
    }

    /** Empty if it holds nothing that is kept. */
    static Optional<CompanionFile> read(String name, InputStream content) throws IOException {
        DigestInputStream in = new DigestInputStream(upToCut(content), DigestUtils.getSha256Digest());
        byte[] head = in.readNBytes(ServerCommand.BYTES_READ);
        Recording recording = JobFiles.kindOf(name).isEmpty()
                ? NOTHING
                : JobFiles.read(name, new SequenceInputStream(new ByteArrayInputStream(head), in));
        boolean log = recording.log().filter(text -> !text.lines().isEmpty()).isPresent();
        List<Setting> settings = !log && !ServerCommand.mayBeIn(name)
                ? List.of()
                : ServerCommand.allIn(new ByteArrayInputStream(head)).stream()
                        .flatMap(command -> settings(name, command))
                        .distinct()
                        .toList();
        return !log && recording.series().isEmpty() && settings.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new CompanionFile(Sql.shortened(in.getMessageDigest().digest()), recording, settings));
    }

    /** A job that is killed leaves its packed files without their end. */
    private static InputStream upToCut(InputStream content) {
        return new FilterInputStream(content) {
            @Override
            public int read(byte[] target, int offset, int wanted) throws IOException {
                try {
                    return super.read(target, offset, wanted);
                } catch (IOException e) {
                    if (e.getCause() instanceof EOFException) {
                        return -1;
                    }
                    throw e;
                }
            }
        };
    }

    /** For a command that a result holds. */
    static CompanionFile of(ServerCommand command) {
        return new CompanionFile(
                Sql.hash(command.settings().toString()),
                NOTHING,
                settings("", command).toList());
    }

    private static Stream<Setting> settings(String name, ServerCommand command) {
        String role = role(name, command);
        return command.settings().entrySet().stream().map(each -> new Setting(role, each.getKey(), each.getValue()));
    }

    private static String role(String name, ServerCommand command) {
        return ROLE.matcher(command.settings().getOrDefault("disaggregation-mode", "") + name.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }

    /** Those of the series, or of the log if there are none: start-up may take longer than the benchmark. */
    DoubleSummaryStatistics times() {
        DoubleStream times = recording.series().isEmpty()
                ? recording.log().stream()
                        .flatMap(log -> log.lineAt().keySet().stream())
                        .mapToDouble(time -> time)
                : recording.series().stream()
                        .flatMap(series -> series.values().stream())
                        .mapToDouble(TimeSeries.TimedValue::seconds);
        return times.summaryStatistics();
    }
}
