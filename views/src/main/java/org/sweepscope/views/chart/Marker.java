package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The marker and dash of one series. */
record Marker(int slot) {
    static final Marker PLAIN = new Marker(0);

    private static final int SHAPES = 7;
    private static final float[][] DASHES = {{}, {6, 4}, {1, 3.5f}, {9, 3.5f, 1, 3.5f}, {3, 3.5f}};
    /** The commonest topologies look the same in every chart, of any model. */
    private static final List<String> RESERVED =
            List.of("TP8", "TP4", "DEP8", "1P1D", "TEP8", "TP2", "TP1", "1P2D", "TEP4", "1P4D", "DEP4");

    /** The earlier a series stands, the plainer its marker. */
    static Map<String, Marker> assign(List<String> series) {
        Map<String, Marker> markers = new HashMap<>();
        series.stream()
                .filter(RESERVED::contains)
                .forEach(name -> markers.put(name, new Marker(RESERVED.indexOf(name))));
        Set<Marker> taken = new HashSet<>(markers.values());
        int next = 0;
        for (String name : series) {
            while (!markers.containsKey(name)) {
                Marker marker = new Marker(next++);
                if (taken.add(marker)) {
                    markers.put(name, marker);
                }
            }
        }
        return markers;
    }

    boolean hollow() {
        return slot / SHAPES % 2 == 1;
    }

    /** Centred on the origin. The factors give the shapes about the same weight. */
    Shape shape(double radius) {
        return switch (slot % SHAPES) {
            case 0 -> new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
            case 1 -> star(4, 45, 1.25 * radius, 1);
            case 2 -> star(3, 0, 1.4 * radius, 1);
            case 3 -> star(4, 0, 1.3 * radius, 1);
            case 4 -> star(3, 180, 1.4 * radius, 1);
            case 5 -> star(10, 0, 1.5 * radius, 0.5);
            // Upright, since a slanted cross marks an interpolated value.
            default -> star(8, 0, 1.65 * radius, 0.42);
        };
    }

    BasicStroke stroke(float width) {
        float[] dash = DASHES[slot % DASHES.length];
        return new BasicStroke(
                width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 10, dash.length == 0 ? null : dash, 0);
    }

    /** A polygon in which every second corner is drawn in to {@code waist} of the radius. */
    private static Shape star(int corners, double degrees, double radius, double waist) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(degrees + 360.0 * i / corners);
            double reach = i % 2 == 0 ? radius : radius * waist;
            if (i == 0) {
                path.moveTo(reach * Math.sin(angle), -reach * Math.cos(angle));
            } else {
                path.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
            }
        }
        path.closePath();
        return path;
    }
}
