package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class BarChartTest {
    @Test
    void eachPowerOfTenAddsTheSameLength() throws Exception {
        Document svg = draw("sum", 1, 10, 100);

        assertThat(width(svg, 0)).isGreaterThan(0);
        assertThat(width(svg, 1)).isWithin(0.2).of(2 * width(svg, 0));
        assertThat(width(svg, 2)).isWithin(0.2).of(3 * width(svg, 0));
    }

    @Test
    void escapesLabels() throws Exception {
        assertThat(draw("a < b && c", 1, 2, 3).getDocumentElement().getTextContent())
                .contains("a < b && c");
    }

    private static Document draw(String label, double a, double b, double c) throws Exception {
        List<BarChart.Bar> bars = List.of(a, b, c).stream()
                .map(value -> new BarChart.Bar(value, "red", label))
                .toList();
        String svg = new BarChart(label, "ms", List.of(new BarChart.Group(label, bars))).svg();
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
    }

    private static double width(Document svg, int bar) {
        return Double.parseDouble(((Element) svg.getElementsByTagName("rect").item(bar)).getAttribute("width"));
    }
}
