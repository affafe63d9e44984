// Package editor configures Sveltia CMS, which runs in the owner's browser and commits to the git host.
// Its forms follow from the content types, and their words are in labels.yaml.
package editor

import (
	"reflect"

	"camp/content"
)

// Settings are what the script in the folder editor starts from.
type Settings struct {
	Config object  `json:"config"` // Sveltia's
	Site   []Field `json:"site"`   // every key of site.yaml, of which each form shows a few
	Page   []Field `json:"page"`   // every key of a page, and its body
}

type object = map[string]any

// Uploads travel in one request, in base64, from a phone.
const largestUpload = 25 << 20

// New makes the forms for a site, in its languages.
func New(site *content.Site, repository *Repository, baseURL string) Settings {
	b := builder{site: site}
	body := content.Shape{Key: "body", Type: reflect.TypeFor[string](), Markdown: true, HasText: true}
	s := Settings{
		Site: b.fields(content.ShapeOf[content.Site]().Fields, ""),
		Page: b.fields(append(content.ShapeOf[content.FrontMatter]().Fields, body), "page"),
	}
	s.Config = object{
		"load_config_file":  false,
		"backend":           repository,
		"app_title":         site.Camp.ShortName,
		"site_url":          baseURL,
		"editor":            object{"preview": false},
		"slug":              object{"encoding": "ascii", "clean_accents": true},
		"collections":       append([]object{wholeFile(site)}, s.collections(site)...),
		"media_folder":      "media/images",
		"public_folder":     "/images",
		"asset_collections": assetCollections(),
		"media_libraries": object{
			"stock_assets": object{"providers": []string{}},
			"default": object{"config": object{
				"max_file_size":    largestUpload,
				"slugify_filename": true,
				// A picture is drawn anew, which leaves its location behind. No page shows one larger than this.
				"transformations": object{"raster_image": object{"format": "webp", "quality": 85, "width": 2400, "height": 2400}},
			}},
		},
	}
	if len(site.Languages) > 0 {
		s.Config["i18n"] = object{
			"structure":                          "multiple_files",
			"locales":                            append([]content.Language{site.Camp.Language}, site.Languages...),
			"omit_default_locale_from_file_path": true,
		}
	}
	return s
}

// wholeFile is a form that nobody sees. Sveltia takes a deleted picture out of only the first form that has it.
func wholeFile(site *content.Site) object {
	fields := builder{site: site, lenient: true}.fields(content.ShapeOf[content.Site]().Fields, "")
	return object{"name": "site", "hide": true, "i18n": len(site.Languages) > 0, "files": []object{siteForm(site, "site", "The site", fields)}}
}

func siteForm(site *content.Site, name, label string, fields []Field) object {
	form := object{"name": name, "label": label, "file": "site.yaml", "format": "site", "fields": fields}
	if len(site.Languages) > 0 {
		form["file"], form["i18n"] = "site.{{locale}}.yaml", true
	}
	return form
}

func (s Settings) collections(site *content.Site) (collections []object) {
	for _, section := range labels().Sections {
		c := object{"name": section.Name, "label": section.Label, "icon": section.Icon, "i18n": len(site.Languages) > 0}
		var files []object
		for _, form := range section.Forms {
			files = append(files, siteForm(site, form.Name, form.Label, pick(s.Site, form.Keys)))
		}
		if files != nil {
			c["files"] = files
		} else {
			c["folder"], c["format"], c["label_singular"] = "pages", "page", labelOf("page").name
			c["fields"] = pick(s.Page, []string{"title", "body", "image", "description", "menu", "home", "from", "to"})
		}
		collections = append(collections, c)
	}
	return collections
}

func assetCollections() (collections []object) {
	for _, f := range labels().Folders {
		collections = append(collections, object{
			"name": f.Name, "label": f.Label, "icon": f.Icon, "media_folder": "/media/" + f.Name, "public_folder": "/" + f.Name,
		})
	}
	return collections
}
