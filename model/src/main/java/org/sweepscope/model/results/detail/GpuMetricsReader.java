package org.sweepscope.model.results.detail;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.detail.LogClock.LineTime;
import org.sweepscope.model.results.detail.Recording.TimeBasis;

/**
 * {@code gpu_metrics.csv}, from nvidia-smi or amd-smi. It is a monitor's output rather than a table: banners and further
 * headers stand between the rows, and the last row is often cut off.
 */
final class GpuMetricsReader {
    private static final Pattern TIME = Pattern.compile("(?i)timestamp.*");
    private static final Pattern GPU = Pattern.compile("(?i)index|gpu|gpu_index|gpu_id");
    private static final Pattern POWER = Pattern.compile("(?i)power\\.draw.*|(\\w+_)?socket_power|power(_w)?");
    private static final Pattern USE = Pattern.compile("(?i)utilization\\.gpu.*|gfx_activity");
    /** amd-smi has lists in quotes, none of which is needed. */
    private static final Pattern QUOTED_LIST = Pattern.compile("\"\\[[^\"]*\"");

    private static final Pattern NUMBER = Pattern.compile("^(\\d+(?:\\.\\d+)?) ?[W%]?$");

    private record MonitorColumns(int count, int time, int gpu, int power, int use) {}

    private final LogClock clock = new LogClock();
    private final GpuReadings readings = new GpuReadings();
    private @Nullable MonitorColumns columns;
    private TimeBasis basis = TimeBasis.UTC;

    private GpuMetricsReader() {}

    static Recording read(String source, InputStream in) throws IOException {
        GpuMetricsReader reader = new GpuMetricsReader();
        TextLines.read(in, reader::take);
        return Recording.of(reader.basis, reader.readings.series(source));
    }

    private void take(String line) {
        List<String> cells = List.of(QUOTED_LIST.matcher(line).replaceAll("").split(",", -1));
        if (line.contains("timestamp")) {
            columns = new MonitorColumns(
                    cells.size(), column(cells, TIME), column(cells, GPU), column(cells, POWER), column(cells, USE));
        } else if (columns != null && cells.size() == columns.count()) {
            readings.add(
                    seconds(cell(cells, columns.time())),
                    cell(cells, columns.gpu()),
                    EngineLines.number(NUMBER, cell(cells, columns.power())),
                    EngineLines.number(NUMBER, cell(cells, columns.use())));
        }
    }

    /** nvidia-smi writes the local time, and amd-smi the seconds since 1970. */
    private double seconds(String cell) {
        LineTime time = clock.timeOf(cell);
        if (time == null) {
            return EngineLines.number(NUMBER, cell);
        }
        basis = time.basis();
        return time.seconds();
    }

    private static int column(List<String> header, Pattern name) {
        return IntStream.range(0, header.size())
                .filter(index -> name.matcher(header.get(index).strip()).matches())
                .findFirst()
                .orElse(-1);
    }

    private static String cell(List<String> cells, int column) {
        return column < 0 ? "" : cells.get(column).strip();
    }
}
