package org.sweepscope.model.results.detail;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.detail.Recording.TimeBasis;

/**
 * What AIPerf scraped from the servers: the time slices of its JSON export, or the single scrapes of its JSON Lines. Both
 * reach gigabytes, nearly all of it histograms, so they are read as a stream.
 */
final class ServerMetricsReader {
    private final JsonParser json;
    private final ScrapedMetrics metrics = new ScrapedMetrics();

    private ServerMetricsReader(JsonParser json) {
        this.json = json;
    }

    static Recording read(String source, InputStream in) throws IOException {
        try (JsonParser json = Json.mapper().createParser(in).disable(JsonParser.Feature.AUTO_CLOSE_SOURCE)) {
            return Recording.of(TimeBasis.UTC, new ServerMetricsReader(json).series(source));
        }
    }

    private List<TimeSeries> series(String source) throws IOException {
        try {
            while (json.nextToken() == JsonToken.START_OBJECT) {
                readObject();
            }
        } catch (JsonProcessingException damaged) {
            boolean cutOff = damaged.getOriginalMessage().contains("end-of-input");
            if (!cutOff) {
                throw damaged;
            }
        }
        return metrics.series(source);
    }

    private void readObject() throws IOException {
        String endpoint = "";
        double seconds = Double.NaN;
        List<Map.Entry<String, JsonNode>> scraped = new ArrayList<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            json.nextToken();
            switch (key) {
                case "endpoint_url" -> endpoint = json.getText();
                case "timestamp_ns" -> seconds = json.getValueAsDouble(Double.NaN) / 1e9;
                case "metrics", "warmup_metrics" -> readMetrics(scraped);
                default -> {}
            }
            json.skipChildren();
        }
        for (Map.Entry<String, JsonNode> sample : scraped) {
            metrics.addScrape(sample.getKey(), endpoint, seconds, sample.getValue());
        }
    }

    private void readMetrics(List<Map.Entry<String, JsonNode>> scraped) throws IOException {
        if (!json.isExpectedStartObjectToken()) {
            return;
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken start = json.nextToken();
            if (start == JsonToken.START_OBJECT && ScrapedMetrics.wanted(name)) {
                readSlices(name);
            } else if (start == JsonToken.START_ARRAY && ScrapedMetrics.wanted(name)) {
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    scraped.add(Map.entry(name, json.readValueAsTree()));
                }
            } else {
                json.skipChildren();
            }
        }
    }

    private void readSlices(String name) throws IOException {
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            boolean series = json.currentName().equals("series");
            if (json.nextToken() == JsonToken.START_ARRAY && series) {
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    metrics.addSlices(name, json.readValueAsTree());
                }
            } else {
                json.skipChildren();
            }
        }
    }
}
