package org.sweepscope.model.results.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.core.http.Http;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.core.http.Response;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;

/** One model's published results and eval scores, from the InferenceX API. */
public final class ApiSource implements ResultSource {
    private final URI base;
    private final Http http;
    private final String model;
    private final boolean history;

    /** {@code model} is a display name or a key. With {@code history}, all dates are fetched. */
    public ApiSource(Endpoints endpoints, String model, boolean history) {
        if (model.isBlank()) {
            throw new SweepscopeException("Name a model, such as Kimi-K3.");
        }
        this.base = endpoints.api();
        this.http = new Http(endpoints.timeout());
        this.model = ApiModels.name(model);
        this.history = history;
    }

    @Override
    public String title() {
        return model;
    }

    @Override
    public Download download(Path downloads, Progress progress) {
        Path folder = downloads.resolve(Download.fileName("InferenceX-API_" + model + (history ? "_history" : "")));
        String query =
                "?model=" + URLEncoder.encode(model, StandardCharsets.UTF_8).replace("+", "%20");
        Response latest = get("/benchmarks" + query, model, progress);
        JsonNode rows = rows(latest);
        if (rows.isEmpty()) {
            throw new RemoteException("The API has no results for " + model + "." + advice());
        }
        List<Path> files = new ArrayList<>(List.of(folder.resolve("benchmarks.json")));
        latest.save(files.get(0), progress);
        List<ImportReport.Note> warnings = new ArrayList<>();
        for (Workload workload : history ? workloads(rows) : Set.<Workload>of()) {
            String what = "the " + workload.id() + " history";
            try {
                Path file = folder.resolve("history_" + workload.id() + ".json");
                get("/benchmarks/history" + query + selector(workload), what, progress)
                        .save(file, progress);
                files.add(file);
            } catch (RemoteException e) {
                warnings.add(new ImportReport.Note(what, String.valueOf(e.getMessage())));
            }
        }
        try {
            saveEvals(rows, folder.resolve("evaluations.json"), progress).ifPresent(files::add);
        } catch (RemoteException e) {
            warnings.add(new ImportReport.Note("evaluations", String.valueOf(e.getMessage())));
        }
        Download.keepOnly(folder, files);
        return new Download(folder, Labels.NONE, List.copyOf(warnings));
    }

    /** History is served per workload, and the latest curves show which workloads the model has. */
    private static Set<Workload> workloads(JsonNode rows) {
        Set<Workload> workloads = new LinkedHashSet<>();
        for (JsonNode row : rows) {
            int isl = row.path("isl").asInt();
            boolean agentic = isl <= 0 || row.path("benchmark_type").asText("").startsWith("agentic");
            workloads.add(
                    agentic
                            ? Workload.AGENTIC
                            : new Workload.FixedLength(isl, row.path("osl").asInt()));
        }
        return workloads;
    }

    private static String selector(Workload workload) {
        return workload instanceof Workload.FixedLength lengths
                ? "&isl=" + lengths.isl() + "&osl=" + lengths.osl()
                : "&benchmarkType=agentic_traces";
    }

    /** The route has no filter: it gives the scores of every model. */
    private Optional<Path> saveEvals(JsonNode benchmarks, Path file, Progress progress) {
        Set<JsonNode> keys = new HashSet<>();
        benchmarks.forEach(row -> keys.add(row.path("model")));
        ArrayNode own = JsonNodeFactory.instance.arrayNode();
        for (JsonNode row : rows(get("/evaluations", "the eval scores", progress))) {
            if (keys.contains(row.path("model"))) {
                own.add(row);
            }
        }
        if (own.isEmpty()) {
            return Optional.empty();
        }
        try {
            AtomicFiles.write(file, own.toString().getBytes(StandardCharsets.UTF_8));
            return Optional.of(file);
        } catch (IOException e) {
            throw SweepscopeException.cannot("save", file, e);
        }
    }

    private Response get(String route, String what, Progress progress) {
        Response response = http.get(URI.create(base + route), Map.of("Accept", "application/json"), what, progress);
        if (!response.ok()) {
            throw new RemoteException(
                    "Cannot fetch " + what + ": " + response.origin() + " answered " + response.reason() + "."
                            + (response.status() == 400 ? advice() : ""),
                    response.status());
        }
        return response;
    }

    private static JsonNode rows(Response response) {
        JsonNode rows = response.json();
        if (!rows.isArray()) {
            throw new RemoteException(response.origin() + " did not answer with a list of rows. Check the base URL.");
        }
        return rows;
    }

    private String advice() {
        return ApiModels.names().contains(model)
                ? ""
                : " Name a newer model as the dashboard shows it. Known models are " + Words.list(ApiModels.names())
                        + ".";
    }
}
