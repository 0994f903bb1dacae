---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=c272b3cb305d769e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"devenv.command\", \"reason\": \"Not development setup\"}, {\"id\": \"devenv.tools\", \"reason\": \"Not development setup\"}, {\"id\": \"devenv.old\", \"reason\": \"No development workflow is involved\"}, {\"id\": \"duplicates.related\", \"reason\": \"Files are removed, no records merged\"}, {\"id\": \"duplicates.action\", \"reason\": \"Refusing or merging records doesn''t apply to files\"}], \"precedent\": \"\", \"terms\": [\"photo\", \"duplicate\", \"hash\", \"exif\", \"nas\", \"quarantine\"], \"decisions\": [{\"id\": \"photos.keeper\", \"title\": \"The copy to keep\", \"kind\": \"choice\", \"question\": \"Which copy stays when a photo is in several folders?\", \"options\": [{\"id\": \"preferred\", \"label\": \"The one in folders you prefer\", \"consequence\": \"Your organised library stays whole; stray copies go\", \"prunes\": []}, {\"id\": \"oldest\", \"label\": \"The oldest of the best-quality copies\", \"consequence\": \"No setup, but albums may lose photos\", \"prunes\": []}, {\"id\": \"review\", \"label\": \"You pick for each group\", \"consequence\": \"Full control, but slow for a large library\", \"prunes\": []}], \"recommend\": \"preferred\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"folder\", \"mtime\", \"keep\"], \"requires\": []}, {\"id\": \"photos.host\", \"title\": \"The script runs on\", \"kind\": \"choice\", \"question\": \"Where will you run the script?\", \"options\": [{\"id\": \"computer\", \"label\": \"Your computer, against the mounted share\", \"consequence\": \"Nothing to install on the NAS, but slower\", \"prunes\": []}, {\"id\": \"nas\", \"label\": \"The NAS itself\", \"consequence\": \"Faster, but needs shell access and few dependencies\", \"prunes\": []}], \"recommend\": \"computer\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"mount\", \"smb\", \"ssh\"], \"requires\": []}, {\"id\": \"photos.companions\", \"title\": \"Photos with sidecar or Live Photo files\", \"kind\": \"choice\", \"question\": \"What happens to a duplicate that has companion files?\", \"options\": [{\"id\": \"skip\", \"label\": \"Left alone and listed\", \"consequence\": \"Edits and pairs survive; some duplicates remain\", \"prunes\": []}, {\"id\": \"together\", \"label\": \"Removed along with their companions\", \"consequence\": \"Tidier, but that copy''s edits go too\", \"prunes\": []}], \"recommend\": \"skip\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"xmp\", \"sidecar\", \"raw\", \"heic\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=f781e327ff3b5f9c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Write a script to get rid of duplicate photos on my NAS.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
