package shop;

import java.util.List;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.stereotype.Component;

@Component
public class Main {
    private final Totals totals;
    private final Sizes<Integer> sizes;

    Main(Totals totals, Sizes<Integer> sizes) {
        this.totals = totals;
        this.sizes = sizes;
    }

    public static void main(String[] arguments) {
        try (var context = new AnnotationConfigApplicationContext("shop")) {
            Main main = context.getBean(Main.class);
            System.out.println("Spring: total=" + main.totals.total(List.of(1, 2, 3))
                    + " size=" + main.sizes.size(List.of(1, 2, 3))
                    + " shared=" + (main.totals == context.getBean(Totals.class)));
        }
    }
}
