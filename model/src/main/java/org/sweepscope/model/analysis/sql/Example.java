package org.sweepscope.model.analysis.sql;

import java.util.List;

/** A query to start from. */
public record Example(String title, String query) {
    public static final List<Example> ALL = List.of(
            new Example("What the database holds", """
                    SELECT model, workload, gpu, count(*) AS points, count(p90_itl) AS with_p90_itl,
                           round(max(tput_per_gpu)) AS best_tput_per_gpu, max(date) AS newest
                    FROM points
                    GROUP BY ALL
                    ORDER BY ALL"""),
            new Example("Best point per GPU under 20 ms", """
                    SELECT model, dataset, gpu, topology, conc, p90_itl, tput_per_gpu
                    FROM points
                    WHERE latest AND workload = 'agentic' AND p90_itl <= 20
                    QUALIFY rank() OVER (PARTITION BY model, dataset, gpu ORDER BY tput_per_gpu DESC) = 1
                    ORDER BY model, tput_per_gpu DESC"""),
            new Example("Cheapest point per GPU under 20 ms", """
                    SELECT model, dataset, gpu, dollars_per_hour, topology, conc, p90_itl, cost_per_mtok
                    FROM points JOIN prices USING (gpu)
                    WHERE latest AND workload = 'agentic' AND p90_itl <= 20
                    QUALIFY rank() OVER (PARTITION BY model, dataset, gpu ORDER BY cost_per_mtok) = 1
                    ORDER BY model, cost_per_mtok"""),
            new Example("Peak throughput by date", """
                    SELECT model, workload, dataset, gpu, date, max(tput_per_gpu) AS peak
                    FROM points
                    GROUP BY ALL
                    ORDER BY ALL"""),
            new Example("Which metrics are reported", """
                    SELECT metric, unit, count(*) AS points, min(value) AS lowest, max(value) AS highest
                    FROM metrics
                    GROUP BY ALL
                    ORDER BY metric"""),
            new Example("Low eval scores", """
                    SELECT model, gpu, framework, precision, topology, conc, score, date
                    FROM evals
                    WHERE task = 'gsm8k' AND score < 0.90
                    ORDER BY score"""),
            new Example("TTFT by input length", """
                    SELECT gpu, conc, input_tokens // 10000 * 10000 AS input_from, count(*) AS requests, median(ttft) AS median_ttft
                    FROM requests JOIN points ON id = point_id
                    WHERE phase = 'profiling' AND error IS NULL
                    GROUP BY point_id, gpu, conc, input_from
                    ORDER BY gpu, conc, point_id, input_from"""),
            new Example("How long the KV cache was full", """
                    SELECT gpu, conc, series.source, avg((value >= 0.95)::INTEGER) AS share_of_values
                    FROM series JOIN points ON id = point_id
                    WHERE metric = 'kv_cache_usage' AND t_s >= 0
                    GROUP BY point_id, gpu, conc, series.source
                    ORDER BY share_of_values DESC"""),
            new Example("A field of the original rows", """
                    SELECT original ->> 'hw' AS runner, count(*) AS observations
                    FROM observations
                    GROUP BY ALL
                    ORDER BY observations DESC"""));
}
